"""A torch module as a policy that runs without torch: arrays if it is a plain perceptron, and else an ONNX graph."""

import copy
import dataclasses
import io
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from torcs_rl.agents.networks import BestChoice, memory_size
from torcs_rl.driver.cockpit import OBSERVATION_LIMIT
from torcs_rl.driver.onnx_policy import OnnxPolicy
from torcs_rl.driver.policy import ACTIVATIONS, AnyPolicy, Policy
from torcs_rl.utils.extras import require

_TOLERANCE = 1e-3  # on an action in [-1, 1]
# None of these can hide a special case from a comparison on random observations.
_SMOOTH = {
    *("linear", *ACTIVATIONS, "hardtanh", "clamp", "clip", "add", "sub", "mul", "div", "dropout", "float", "to"),
    *("flatten", "view", "reshape", "chunk", "split", "split_with_sizes", "getitem", "get", "size", "dim"),
}


def policy_data(policy: dict[str, Any] | nn.Module, inputs: int, outputs: int) -> dict[str, Any]:
    """What `Agent.policy` returns, as a checkpoint holds it."""
    if isinstance(policy, dict):
        return policy
    return dataclasses.asdict(portable(policy, inputs, outputs))


def portable(module: nn.Module, inputs: int, outputs: int) -> Policy | OnnxPolicy:
    """It is checked against the module, in evaluation mode, on random observations."""
    if not isinstance(module, nn.Module):
        raise ValueError(f"A policy must be a torch.nn.Module, not {type(module).__name__}.")
    if not all(each.is_cpu for each in (*module.parameters(), *module.buffers())):
        module = copy.deepcopy(module).cpu()  # a GPU rounds more coarsely, and has operations that ONNX lacks
    observations = trial_observations(inputs)
    with _evaluating(module), torch.random.fork_rng([]):
        expected = _actions_of(module, observations, outputs)
        if _error(expected, _actions_of(module, observations, outputs)) > _TOLERANCE:
            raise ValueError("The policy gives other actions for the same observations. Leave its sampling out.")
        if _error(expected[:, -1:], _actions_of(module, observations[:, -1:], outputs)) > _TOLERANCE:  # as in a race
            raise ValueError("The policy gives a car other actions alone than in a batch. Do not mix the batch's rows.")
        perceptrons = [] if memory_size(module) else _perceptrons_like(module, observations[0])
        errors = [_error(expected, actions_of(each, observations)) for each in perceptrons]
        if errors and min(errors) <= _TOLERANCE:
            return perceptrons[np.argmin(errors)]
        policy = _as_onnx(module, inputs, outputs)
        try:
            error = _error(expected, actions_of(policy, observations))
        except OSError:
            raise
        except Exception as failure:  # onnxruntime's errors share no other base
            raise ValueError(
                "As ONNX the policy fails on a batch. A trace takes len(x) for a constant, so write x.shape[0], "
                "or x.flatten(1) for x.view(len(x), -1)."
            ) from failure
        if error > _TOLERANCE:
            raise ValueError(
                f"As ONNX the policy's actions are up to {error:.3g} off. Write torch.where for an if on a tensor."
            )
    return policy


def trial_observations(inputs: int) -> np.ndarray:
    """(steps, batch, inputs), from tiny ones to some at the limit."""
    spreads = np.geomspace(0.03, OBSERVATION_LIMIT, 128)[:, None]
    values = np.random.default_rng(0).standard_normal((3, len(spreads), inputs)) * spreads
    return values.clip(-OBSERVATION_LIMIT, OBSERVATION_LIMIT).astype(np.float32)


def actions_of(policy: AnyPolicy, observations: np.ndarray) -> np.ndarray:
    actions, memory = [], None
    for observation in observations:
        action, memory = policy.step(observation, memory)
        actions.append(action)
    return np.array(actions)


def _error(expected: np.ndarray, actual: np.ndarray) -> float:
    return float(np.abs(expected - actual).max())


@contextmanager
def _evaluating(module: nn.Module) -> Iterator[None]:
    modes = {part: part.training for part in module.modules()}
    module.eval()
    try:
        yield
    finally:
        for part, was_training in modes.items():
            part.training = was_training


def _arguments(module: nn.Module, observation: np.ndarray) -> tuple[Tensor, ...]:
    """For an episode's first step."""
    memory = [torch.zeros(len(observation), memory_size(module))] if memory_size(module) else []
    return torch.tensor(observation), *memory


@torch.no_grad()
def _actions_of(module: nn.Module, observations: np.ndarray, outputs: int) -> np.ndarray:
    actions, memory = [], list(_arguments(module, observations[0])[1:])
    for observation in observations:
        try:
            result = module(_arguments(module, observation)[0], *memory)
        except (RuntimeError, TypeError) as error:  # NotImplementedError is one, for a module with no forward
            raise ValueError(f"The policy fails on observations of shape {observation.shape}: {error}") from error
        action, *memory = result if memory else [result]
        if not isinstance(action, Tensor) or action.shape != (len(observation), outputs):
            found = tuple(action.shape) if isinstance(action, Tensor) else f"a {type(action).__name__}"
            raise ValueError(f"The policy must give actions of shape {(len(observation), outputs)}, not {found}.")
        actions.append(action.clamp(-1, 1).numpy())
    if not np.isfinite(actions).all():
        raise ValueError("The policy gives actions that are not finite.")
    return np.array(actions)


class _Calls(TorchFunctionMode):
    """Notes the name of each torch function that is called, and the weight and bias of each linear layer."""

    def __init__(self) -> None:
        super().__init__()
        self.names: set[str] = set()
        self.layers: list[tuple[Tensor, Tensor | None]] = []

    def __torch_function__(self, function: Callable, _types: Any, arguments: Any = (), keywords: Any = None) -> Any:
        self.names.add(name := function.__name__.strip("_"))
        if name == "linear":
            given = dict(zip(("input", "weight", "bias"), arguments, strict=False)) | (keywords or {})
            self.layers.append((given["weight"], given.get("bias")))
        return function(*arguments, **keywords or {})


def _perceptrons_like(module: nn.Module, observation: np.ndarray) -> list[Policy]:
    """Those that the module may be, going by what it calls."""
    if isinstance(module, BestChoice):
        choices = module.choices.numpy()
        return [dataclasses.replace(each, choices=choices) for each in _perceptrons_like(module.scores, observation)]
    arguments = _arguments(module, observation)
    with torch.inference_mode(), _Calls() as calls:
        outputs = module(*arguments).shape[1]
    weights = [weight.detach().float().numpy().copy() for weight, _ in calls.layers]
    widths = [observation.shape[1], *map(len, weights)]
    if not weights or not calls.names <= _SMOOTH or [weight.shape[1] for weight in weights] != widths[:-1]:
        return []
    biases = [
        np.zeros(len(weight), np.float32) if bias is None else bias.detach().float().numpy().copy()
        for weight, bias in calls.layers
    ]
    weights[-1], biases[-1] = weights[-1][:outputs], biases[-1][:outputs]
    activations = [name for name in ACTIVATIONS if name in calls.names] or ["relu"]
    return [Policy(weights, biases, name, squash) for name in activations for squash in (False, True)]


def _as_onnx(module: nn.Module, inputs: int, outputs: int) -> OnnxPolicy:
    require("onnx", "A network that is no plain perceptron")
    arguments, graph = _arguments(module, np.zeros((1, inputs), np.float32)), io.BytesIO()
    given, results = ["observation", "memory"][: len(arguments)], ["action", "next_memory"][: len(arguments)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of what a trace may miss, which the caller checks
        try:
            torch.onnx.export(
                module,
                arguments,
                graph,  # type: ignore[arg-type]
                input_names=given,
                output_names=results,
                dynamic_axes={name: {0: "batch"} for name in given + results},
                opset_version=17,
                dynamo=False,  # the newer exporter takes seconds, and this runs at every evaluation
            )
        except RuntimeError as error:
            raise ValueError(f"The policy cannot be written as ONNX: {str(error).splitlines()[0]}") from error
    return OnnxPolicy(np.frombuffer(graph.getvalue(), np.uint8).copy(), inputs, outputs, memory_size(module))
