"""Tells a car by the first state of a race. SCR does not name the car."""

from typing import Any

_FIRST_TICK_S = -0.97  # until when no client can have touched the throttle


def is_car(first: Any, fuel: float, idle_rpm: float) -> bool:
    """The tank is as the car's file fills it, and the engine idles."""
    idles_otherwise = first["curLapTime"] < _FIRST_TICK_S and abs(first["rpm"] / idle_rpm - 1) > 0.02
    return abs(first["fuel"] - fuel) < 0.5 and not idles_otherwise
