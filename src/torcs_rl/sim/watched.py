"""A simulator with an onlooker."""

from collections.abc import Callable
from typing import Any, cast

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Simulator


class _Watched:
    def __init__(
        self, simulator: Simulator, on_reset: Callable[[Sensors], None], on_advance: Callable[[Controls, Sensors], None]
    ) -> None:
        self._simulator, self._on_reset, self._on_advance = simulator, on_reset, on_advance

    def __getattr__(self, name: str) -> Any:
        return getattr(self._simulator, name)

    def reset(self, *arguments: Any, **keywords: Any) -> Sensors:
        self._on_reset(sensors := self._simulator.reset(*arguments, **keywords))
        return sensors

    def advance(self, controls: Controls, *arguments: Any, **keywords: Any) -> Sensors:
        self._on_advance(controls, sensors := self._simulator.advance(controls, *arguments, **keywords))
        return sensors


def watched(
    simulator: Simulator,
    on_advance: Callable[[Controls, Sensors], None],
    on_reset: Callable[[Sensors], None] = lambda _first: None,
) -> Simulator:
    return cast(Simulator, _Watched(simulator, on_reset, on_advance))
