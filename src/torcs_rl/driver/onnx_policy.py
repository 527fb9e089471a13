"""A policy that is no plain perceptron."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np


@dataclass(frozen=True)
class OnnxPolicy:
    """Its graph maps `observation` to the action, and `memory` to the next, if it has one."""

    onnx: np.ndarray  # the graph's bytes
    inputs: int
    outputs: int
    memory_size: int = 0

    @property
    def sizes(self) -> tuple[int, int]:
        return self.inputs, self.outputs

    def step(self, observation: np.ndarray, memory: Any) -> tuple[np.ndarray, Any]:
        memory = np.zeros((len(observation), self.memory_size), np.float32) if memory is None else memory
        given = {"observation": observation.astype(np.float32), "memory": memory}
        action, *after = self._session.run(None, {each.name: given[each.name] for each in self._session.get_inputs()})
        return np.clip(action, -1, 1), after[0] if after else None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_session"}

    @cached_property
    def _session(self) -> Any:
        try:
            import onnxruntime
        except ImportError:
            raise OSError("This policy is no plain perceptron, so it needs: pip install onnxruntime") from None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # waking another thread takes longer than a decision
        try:
            return onnxruntime.InferenceSession(self.onnx.tobytes(), options, providers=["CPUExecutionProvider"])
        except Exception as error:  # its errors share no other base
            raise OSError(f"onnxruntime cannot read this policy: {error}") from None
