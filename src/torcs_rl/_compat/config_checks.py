"""The schema's checks, for a config that is a dictionary, or a part of one."""

from collections.abc import Mapping
from typing import Any

from torcs_rl.agents.settings import BUILT_IN
from torcs_rl.config.reader import keys_of, plain, read
from torcs_rl.config.schema import SCHEMAS, ActionKeys
from torcs_rl.driver.settings import ObservationSettings
from torcs_rl.envs.revisited import BufferFilter
from torcs_rl.sim.settings import SIMULATORS

_SECTIONS: dict[str, Any] = {
    "": SCHEMAS.values(),
    "agent.": BUILT_IN.values(),
    "sim.": SIMULATORS.values(),
    "observation.": [ObservationSettings],
    "action.": [ActionKeys],
    "buffer_filter.": [BufferFilter],
}


def check(config: dict[str, Any], prefix: str = "") -> None:
    """Also turns a count written as 1e6 into an integer."""
    kinds = {key: kind for section in _SECTIONS.get(prefix, ()) for key, kind in keys_of(section).items()}
    for key, value in config.items():
        if isinstance(value, Mapping) and f"{prefix}{key}." in _SECTIONS:
            check(config[key], f"{prefix}{key}.")
        elif key in kinds:
            config[key] = plain(read(kinds[key], value, f"{prefix}{key}"))
