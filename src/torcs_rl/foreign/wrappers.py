"""Finds what the wrappers around an env do to its observations, so that a policy can take that along."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import vector

from torcs_rl.driver.policy import AnyPolicy, Normalised, Stacked
from torcs_rl.envs.single import TorcsEnv
from torcs_rl.envs.vector import TorcsVectorEnv

#: Puts what a wrapper does to observations in front of a policy.
Fold = Callable[[AnyPolicy], AnyPolicy]

_CHANGERS = (
    gymnasium.ObservationWrapper,
    gymnasium.ActionWrapper,
    vector.VectorObservationWrapper,
    vector.VectorActionWrapper,
)
_HARMLESS = {"ClipAction", "FlattenObservation", "DtypeObservation", "VecTransposeImage"}
_FOLDED = {"VecNormalize", "NormalizeObservation", "VecFrameStack", "FrameStackObservation", "TransformObservation"}
_SKIPPING = {"MaxAndSkipObservation", "RepeatAction"}
_NO_LIMIT = 1e9


def layers_of(env: Any) -> Iterator[Any]:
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
                yield from layers_of(inner)
                return


def space_of(env: Any, of: str) -> Any:
    return getattr(env, f"single_{of}_space" if isinstance(env, vector.VectorEnv) else f"{of}_space")


def fold_of(wrapper: Any) -> Fold | None:
    names = {each.__name__ for each in type(wrapper).__mro__}
    name = type(wrapper).__name__
    if isinstance(space_of(wrapper, "observation"), gymnasium.spaces.Dict) and names & _FOLDED:
        raise ValueError(f"With a camera, the wrapper {name} cannot go into a checkpoint. Do that inside the module.")
    if "VecNormalize" in names:
        return _scores(wrapper, wrapper.clip_obs) if wrapper.norm_obs else None
    if "NormalizeObservation" in names:
        return _scores(wrapper, _NO_LIMIT)
    if "VecFrameStack" in names:
        if len(wrapper.venv.observation_space.shape) > 1:  # it would stack along the last axis
            raise ValueError("VecFrameStack over stacked frames cannot go into a checkpoint. Use only one of the two.")
        return partial(Stacked, frames=wrapper.stacked_obs.n_stack, starts_with_zeros=True)
    if "FrameStackObservation" in names and wrapper.padding_type in ("reset", "zero"):
        return partial(Stacked, frames=wrapper.stack_size, starts_with_zeros=wrapper.padding_type == "zero")
    if name == "TransformObservation" and (limit := _clipping_of(wrapper)):
        return partial(Normalised, mean=np.zeros(1), deviation=np.ones(1), limit=limit)
    inner = next(each for each in layers_of(wrapper) if each is not wrapper)
    same_spaces = all(space_of(wrapper, of) == space_of(inner, of) for of in ("observation", "action"))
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
