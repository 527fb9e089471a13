"""A section of the config as named functions with their settings."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from torcs_rl.driver.registry import Registry


class Term:
    def __init__(
        self,
        registry: Registry,
        name: str,
        entry: Mapping[str, Any],
        curricula: Mapping[str, float],
        function: str,
        section_key: str = "",
    ) -> None:
        key = f"{section_key or registry.section}.{name}".lstrip(".")
        if not isinstance(entry, Mapping):
            raise ValueError(f"{key} takes settings, such as {key}.weight=1, or null, not {entry!r}.")
        if "weight" in entry and registry.section in ("termination", "curriculum"):
            raise ValueError(f"{key} has no weight, as it is a {registry.kind}. To switch it off, give {key}=null.")
        self.name, self.function_name = name, (function := entry.get("use", function))
        self._entry = {setting: value for setting, value in entry.items() if setting != "use"}
        self.follow(curricula)
        if isinstance(self.weight, bool) or not isinstance(self.weight, int | float) or not math.isfinite(self.weight):
            raise ValueError(f"{key}.weight must be a number or the name of a curriculum, not {self.weight!r}.")
        settled = registry.settled(function, self.settings, key)
        self._entry |= {
            setting: value for setting, value in settled.items() if not isinstance(self._entry[setting], str)
        }
        self.follow(curricula)
        self.follows_curriculum = any(self._entry[key] != value for key, value in self.settings.items())
        self.names_a_curriculum = self.follows_curriculum or isinstance(self._entry.get("weight"), str)
        self.is_own = registry.is_own(function)
        self._function: Callable[..., Any] = registry.caller(function)

    def follow(self, curricula: Mapping[str, float]) -> None:
        self.settings: dict[str, Any] = {
            key: curricula.get(value, value) if isinstance(value, str) else value for key, value in self._entry.items()
        }
        self.weight: float = self.settings.pop("weight", 1.0)

    @property
    def is_off(self) -> bool:
        return self._entry.get("weight") == 0

    def __call__(self, argument: Any) -> Any:
        return self._function(argument, **self.settings)


def read_terms(
    registry: Registry,
    section: Mapping[str, Any],
    curricula: Mapping[str, float],
    default: str = "",
    section_key: str = "",
) -> list[Term]:
    """An entry of null switches its term off. Without `use`, its function is the `default` or that of its name."""
    return [
        Term(registry, name, entry, curricula, default or name, section_key)
        for name, entry in section.items()
        if entry is not None
    ]
