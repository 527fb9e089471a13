"""The datasets of the release at 1eea1a1 name this function as their env's entry point."""

from typing import Any

import gymnasium


def make_env(**keys: Any) -> gymnasium.Env:
    return gymnasium.make("torcs_rl:Torcs-v0", **keys).unwrapped
