"""For the functions that were released as taking `compose`'s dictionary. The project itself passes typed configs."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from torcs_rl.config.reader import read
from torcs_rl.config.schema import Entry, Shared, TrainConfig

_Others = ParamSpec("_Others")
_Result = TypeVar("_Result")


def as_typed(config: Any) -> Any:
    if not isinstance(config, Mapping):
        return config
    return read(TrainConfig if "agent" in config else Entry if "checkpoint" in config else Shared, config)


def as_settings(kind: type[_Result], config: Any) -> _Result:
    return read(kind, config) if isinstance(config, Mapping) else config


def from_dictionary(
    function: Callable[Concatenate[Any, _Others], _Result],
) -> Callable[Concatenate[Any, _Others], _Result]:
    @wraps(function)
    def taking_either(config: Any, *arguments: _Others.args, **keywords: _Others.kwargs) -> _Result:
        return function(as_typed(config), *arguments, **keywords)

    return taking_either
