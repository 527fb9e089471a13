"""Settles the version of TORCS that a command works with."""

import dataclasses
from typing import Any, TypeVar

from torcs_rl.config.schema import Place, Shared
from torcs_rl.sim.torcs.program import find_program
from torcs_rl.world.install import find_install
from torcs_rl.world.physics import BOTH, DEFAULT_VERSION, versions_in

_Config = TypeVar("_Config", bound=Shared)


def physics_of(config: Shared, default: str) -> Any:
    """An install implies its own. It is None for an SCR server, which does not tell."""
    asked, sim, home = config.physics, config.sim.name, config.torcs_home
    if asked == BOTH and sim != "embedded":
        raise ValueError(f"physics=both needs sim=embedded. With sim={sim} there is one TORCS, of one version.")
    install = find_program(home).install if sim == "torcs" else find_install(home) if home and not asked else None
    if not install:
        return asked or (default if sim == "embedded" else None)
    if asked and asked != install.version:
        raise ValueError(
            f"physics={asked} does not fit the TORCS in {install.home}, which is {install.release or install.version}. "
            "Leave it out, or name another TORCS with torcs_home=."
        )
    install.warn_of_inexact_version()
    return install.version


def with_physics(config: _Config, default: str) -> _Config:
    return dataclasses.replace(config, physics=physics_of(config, default))


def versions_of(config: Place) -> list[str]:
    return versions_in(config.physics or DEFAULT_VERSION)
