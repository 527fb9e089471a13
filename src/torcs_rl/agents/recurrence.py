"""A recurrent network's memory, while acting and while learning."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from torcs_rl.agents.base import RunInfo


class Memory:
    """Of every env. A network that is not recurrent has a `size` of 0, and sequences of one step."""

    def __init__(self, size: int, run_info: RunInfo, sequence_steps: int) -> None:
        self.size, self.steps = size, sequence_steps if size else 1
        self._now = torch.zeros(run_info.num_envs, size, device=run_info.device)

    def step(self, network: nn.Module, observation: Tensor) -> Tensor:
        if not self.size:
            return network(observation)
        outputs, self._now = network(observation, self._now)
        return outputs

    def beside(self, observation: np.ndarray) -> np.ndarray:
        return np.concatenate([observation, self._now.cpu().numpy()], axis=1) if self.size else observation

    def forget(self, ended: np.ndarray) -> None:
        if self.size:
            self._now = self._now * torch.as_tensor(~ended[:, None], device=self._now.device)

    def sequences(self, rollout: np.ndarray) -> np.ndarray:
        """From (step, env, column) to (sequence, step, column)."""
        _, envs, columns = rollout.shape
        return rollout.reshape(-1, self.steps, envs, columns).swapaxes(1, 2).reshape(-1, self.steps, columns)

    def replay(self, network: nn.Module, rows: Tensor) -> Tensor:
        """The outputs for rows of `beside`, sequence after sequence. Each starts from the memory that it had then."""
        if not self.size:
            return network(rows)
        observations, recorded = rows.unflatten(0, (-1, self.steps)).split([rows.shape[1] - self.size, self.size], 2)
        goes_on = recorded.any(dim=2, keepdim=True)  # only an episode's first memory is all zeros
        outputs, memory = [], recorded[:, 0]
        for step in range(self.steps):
            output, memory = network(observations[:, step], memory * goes_on[:, step])
            outputs.append(output)
        return torch.stack(outputs, dim=1).flatten(0, 1)

    def state_dict(self) -> dict[str, Any]:
        return {"now": self._now}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._now = state["now"].to(self._now.device)
