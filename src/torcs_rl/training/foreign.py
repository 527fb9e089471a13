"""A checkpoint from a policy that was trained elsewhere, on our env."""

import dataclasses
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium import vector
from torch import nn

from torcs_rl.agents.networks import memory_size
from torcs_rl.driver.policy import AnyPolicy, Normalised, Stacked
from torcs_rl.env import TorcsEnv, TorcsVectorEnv
from torcs_rl.training.checkpoint import load_checkpoint, save_checkpoint
from torcs_rl.training.portable import portable

#: Puts what a wrapper does to observations in front of a policy.
Fold = Callable[[AnyPolicy], AnyPolicy]

_CHANGERS = (
    gymnasium.ObservationWrapper,
    gymnasium.ActionWrapper,
    vector.VectorObservationWrapper,
    vector.VectorActionWrapper,
)
_HARMLESS = {"ClipAction", "FlattenObservation", "DtypeObservation"}
_SKIPPING = {"MaxAndSkipObservation", "RepeatAction"}
_NO_LIMIT = 1e9


def save_policy(module: nn.Module, env: Any, path: str | os.PathLike) -> None:
    """Write a file that `checkpoint=` takes. `module` maps a batch of `env`'s observations to actions, with no noise.

    Wrappers around `env` that normalise or stack observations become part of the policy.
    """
    *wrappers, base = _layers(env)
    origin = getattr(base, "origin", None)
    if not origin:
        raise ValueError(f'save_policy needs an env from "torcs_rl:Torcs-v0" or from torcs_rl.sb3, not {base}.')
    shape, actions = _space(env, "observation").shape, _space(env, "action").shape[0]
    shaped = module if len(shape) == 1 else _Shaped(module, shape)
    policy: AnyPolicy = portable(shaped, int(np.prod(shape)), actions)
    for fold in filter(None, map(_fold_of, wrappers)):
        policy = fold(policy)
    file = Path(path).expanduser()
    _refuse_to_lose(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    save_checkpoint(file, {**origin, "step": 0, "policy": dataclasses.asdict(policy)})  # type: ignore[call-overload]


class _Shaped(nn.Module):
    def __init__(self, module: nn.Module, shape: tuple[int, ...]) -> None:
        super().__init__()
        self.module, self.shape, self.memory_size = module, shape, memory_size(module)

    def forward(self, observation: Any, *memory: Any) -> Any:
        return self.module(observation.reshape(-1, *self.shape), *memory)


def _layers(env: Any) -> Iterator[Any]:
    """From the outermost wrapper to the env itself."""
    if type(env).__name__ in ("SubprocVecEnv", "AsyncVectorEnv"):
        raise ValueError(
            f"save_policy cannot see into the processes of a {type(env).__name__}. "
            "Give it, as env, one in this process that has the same wrappers."
        )
    yield env
    if not isinstance(env, TorcsEnv | TorcsVectorEnv):
        own = vars(env) if hasattr(env, "__dict__") else {}
        for inner in (own.get("venv"), own.get("env"), *own.get("envs", ())):
            if inner is not None:
                yield from _layers(inner)
                return


def _space(env: Any, of: str) -> Any:
    return getattr(env, f"single_{of}_space" if isinstance(env, vector.VectorEnv) else f"{of}_space")


def _fold_of(wrapper: Any) -> Fold | None:
    names = {each.__name__ for each in type(wrapper).__mro__}
    name = type(wrapper).__name__
    if "VecNormalize" in names:
        return _scores(wrapper, wrapper.clip_obs) if wrapper.norm_obs else None
    if "NormalizeObservation" in names:
        return _scores(wrapper, _NO_LIMIT)
    if "VecFrameStack" in names:
        return partial(Stacked, frames=wrapper.stacked_obs.n_stack, starts_with_zeros=True)
    if "FrameStackObservation" in names and wrapper.padding_type in ("reset", "zero"):
        return partial(Stacked, frames=wrapper.stack_size, starts_with_zeros=wrapper.padding_type == "zero")
    if name == "TransformObservation" and (limit := _clipping_of(wrapper)):
        return partial(Normalised, mean=np.zeros(1), deviation=np.ones(1), limit=limit)
    inner = next(each for each in _layers(wrapper) if each is not wrapper)
    same_spaces = all(_space(wrapper, of) == _space(inner, of) for of in ("observation", "action"))
    if name in _HARMLESS or (name == "RescaleAction" and same_spaces):
        return None
    if isinstance(wrapper, _CHANGERS) or names & _SKIPPING or not same_spaces:
        raise ValueError(
            f"The wrapper {name} changes what the policy sees or does, and cannot go into a checkpoint. "
            "Do that inside the module, or with a @feature, an @action_mapping or action.ticks."
        )
    if type(wrapper).__module__.partition(".")[0] not in ("gymnasium", "stable_baselines3", "torcs_rl"):
        warnings.warn(
            f"the policy will race without {name}, so that must not touch observations or actions.", stacklevel=3
        )
    return None


def _scores(wrapper: Any, limit: float) -> Fold:
    statistics = wrapper.obs_rms
    deviation = np.sqrt(statistics.var + wrapper.epsilon)
    return partial(Normalised, mean=statistics.mean.flatten(), deviation=deviation.flatten(), limit=float(limit))


def _clipping_of(wrapper: Any) -> float | None:
    """The limit, if all that it does is to clip to ± one, as CleanRL's scripts have it."""
    shape = wrapper.env.observation_space.shape
    limit = float(np.max(wrapper.func(np.full(shape, _NO_LIMIT))))
    probes = [np.random.default_rng(0).normal(0, spread, shape) for spread in (0.1, 3.0, abs(limit))]
    with suppress(ValueError):
        if limit > 0 and all(np.allclose(wrapper.func(each.copy()), each.clip(-limit, limit)) for each in probes):
            return limit
    return None


def _refuse_to_lose(file: Path) -> None:
    with suppress(ValueError):
        if not file.exists() or (file.is_file() and "networks" not in load_checkpoint(file)):
            return
    raise FileExistsError(f"{file} exists, and is not from save_policy. Choose another path, such as policy.pt.")
