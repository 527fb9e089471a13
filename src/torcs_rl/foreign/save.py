"""A checkpoint from a policy that was trained elsewhere, on our env."""

import dataclasses
import os
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, flatdim
from torch import nn

from torcs_rl.agents.networks import BestChoice, memory_size
from torcs_rl.checkpoints.portable import portable
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.driver.cockpit import choices_of
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.foreign.wrappers import fold_of, layers_of, space_of


def save_policy(module: nn.Module, env: Any, path: str | os.PathLike) -> None:
    """Writes a file that `checkpoint=` takes. `module` maps a batch of `env`'s observations to actions, with no noise.

    With `action=discrete` it gives a score for each action, such as its Q-value, and the highest wins.
    Wrappers around `env` that normalise or stack observations become part of the policy.
    With `observation=camera` the module gets a dictionary of tensors, and its `image` has floats from 0 to 255.
    """
    *wrappers, base = layers_of(env)
    origin = getattr(base, "origin", None)
    if not origin:
        raise ValueError(f'save_policy needs an env from "torcs_rl:Torcs-v0" or from torcs_rl.sb3, not {base}.')
    space, seen = space_of(env, "action"), space_of(env, "observation")
    if isinstance(seen, Dict):
        own = space_of(base, "observation")
        module, shape = _GivenADict(module, own["image"].shape), (flatdim(own),)
    else:
        shape = seen.shape
    choices = choices_of(SimpleNamespace(**origin["config"]["action"]))  # type: ignore[arg-type]
    shaped = module if len(shape) == 1 else _Shaped(module, shape)
    if choices is not None and space == Discrete(len(choices)):
        shaped, actions = BestChoice(shaped, choices), choices.shape[1]
    elif isinstance(space, Box):
        actions = space.shape[0]
    else:
        raise ValueError(f"save_policy needs actions in a Box, not {space}, unless they are those of action=discrete.")
    folds = list(filter(None, map(fold_of, wrappers)))  # first, as a wrapper that is refused makes the module fail too
    policy: AnyPolicy = portable(shaped, int(np.prod(shape)), actions)
    for fold in folds:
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


class _GivenADict(nn.Module):
    def __init__(self, module: nn.Module, picture_shape: tuple[int, ...]) -> None:
        super().__init__()
        self.module, self.shape, self.memory_size = module, picture_shape, memory_size(module)

    def forward(self, observation: Any, *memory: Any) -> Any:
        columns = int(np.prod(self.shape))
        image = 255 * observation[:, :columns].clamp(0, 1).reshape(-1, *self.shape)
        return self.module({"image": image, "state": observation[:, columns:]}, *memory)


def _refuse_to_lose(file: Path) -> None:
    with suppress(ValueError):
        if not file.exists() or (file.is_file() and "networks" not in load_checkpoint(file)):
            return
    raise FileExistsError(f"{file} exists, and is not from save_policy. Choose another path, such as policy.pt.")
