"""The opponents of an env that are checkpoints."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np

from torcs_rl.config.build_envs import build_batch_cockpit
from torcs_rl.config.build_worlds import World
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.opponents import PACER, PAST_SELF, Opponent, PolicyOpponent


def read_opponents(config: TrainConfig) -> dict[str, dict[str, Any]]:
    """Those of `opponents=` that are checkpoints, as plain data. A run keeps them, so that it stands alone."""
    names = [name for name in dict.fromkeys(config.seats) if name not in (PACER, PAST_SELF)]
    try:
        checkpoints = {name: find_checkpoint(name) for name in names}
    except (ValueError, FileNotFoundError) as error:
        raise ValueError(f"opponents= takes {PACER}, {PAST_SELF} and checkpoints. {error}") from None
    return {name: {key: each[key] for key in ("config", "policy")} for name, each in checkpoints.items()}


def opponent_makers(
    held: Mapping[str, Mapping[str, Any]], config: TrainConfig, world: World
) -> dict[str, Callable[[int], Opponent]]:
    makers: dict[str, Callable[[int], Opponent]] = {}
    for name, checkpoint in held.items():
        trained, policy = read(Trained, checkpoint["config"]), read_policy(checkpoint["policy"])
        if trained.env_id or trained.action.ticks != config.action.ticks:
            raise ValueError(f"The opponent {name} must be a racing policy with action.ticks={config.action.ticks}.")
        cockpit = build_batch_cockpit(trained, world)
        if cockpit.ray_angles != list(config.observation.ray_angles):
            raise ValueError(f"The opponent {name} needs its own observation.ray_angles, and all cars share those.")
        if policy.step(np.zeros((1, cockpit.observation_size), np.float32), None)[1] is not None:
            raise ValueError(f"The opponent {name} has a memory or stacks frames, so it can only drive in `race`.")
        makers[name] = partial(PolicyOpponent, cockpit, policy)
    return makers
