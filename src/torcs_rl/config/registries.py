"""The user's own agents and networks, by name. It needs no torch, so the built-in ones are only named here."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

from torcs_rl.agents.settings import BUILT_IN, AgentSettings
from torcs_rl.driver.registry import Registry

_Maker = TypeVar("_Maker", bound=Callable[..., Any])


class _Classes(Registry):
    """A class's name has capitals, and the config's may be in lower case."""

    def __call__(self, function: _Maker) -> _Maker:
        self.functions[function.__name__.lower()] = function
        return super().__call__(function)


agent = _Classes("agent")
network = _Classes("network")


def agent_settings(name: str) -> type[AgentSettings]:
    if name in agent.functions:
        kind = getattr(agent.functions[name], "Settings", AgentSettings)
        if not (isinstance(kind, type) and issubclass(kind, AgentSettings) and "__dataclass_fields__" in vars(kind)):
            raise ValueError(f"The Settings of the agent {name} must be a @dataclass(frozen=True) of AgentSettings.")
        return kind
    if name not in BUILT_IN:
        raise ValueError(unknown_agent(name))
    return BUILT_IN[name]


def keys_unused_by(name: str) -> list[str]:
    """Of the agent's keys for layers. A recurrent network's critic is a perceptron, which reads them."""
    if not network.is_own(name):
        return []
    takes = inspect.signature(maker := network.functions[name]).parameters
    is_recurrent = "memory_size" in takes or hasattr(maker, "memory_size")
    return [] if is_recurrent else [f"agent.{key}" for key in ("hidden", "activation") if key not in takes]


def unknown_agent(name: str) -> str:
    known = ", ".join(sorted({*BUILT_IN, *map(str.lower, agent.functions)}))
    return f'Unknown agent "{name}". Choose from: {known}. Your own @agent is read from my_terms.py, or terms_file=.'
