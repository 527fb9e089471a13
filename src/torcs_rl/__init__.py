"""Teach a car to race in TORCS. Importing this package registers `Torcs-v0` with Gymnasium."""

import importlib
from typing import Any

import gymnasium

__all__ = ["parallel_env", "save_policy"]

gymnasium.register(
    "Torcs-v0",
    entry_point="torcs_rl.builders.make:make_env",
    vector_entry_point="torcs_rl.builders.make:make_vector_env",
)


def __getattr__(name: str) -> Any:
    """These take seconds to import."""
    if name == "parallel_env":
        return importlib.import_module("torcs_rl.builders.make").parallel_env
    if name == "save_policy":
        return importlib.import_module("torcs_rl.foreign.save").save_policy
    if name in ("api", "sb3"):
        return importlib.import_module(f"torcs_rl.{name}")
    raise AttributeError(f"module 'torcs_rl' has no attribute {name!r}")
