"""Where and how a run has come to a stop."""

import numpy as np

from torcs_rl.analysis.turns import name_of_event
from torcs_rl.task.rules import why_wrecked
from torcs_rl.utils.tables import Table
from torcs_rl.world.car import Car
from torcs_rl.world.track import Track

_LAST_S = 3.0
_PRESSED = 0.05  # of a pedal
_MOVING_KMH = 5.0
_LIMITED_SHARE, _LIMITED_KMH = 0.02, 50.0  # of a run's ticks; and beyond wheelspin


def turn_at_tick(ticks: Table, tick: int, track: Track) -> str:
    """Whatever happens to a car that is off the road has begun where it left the road."""
    on_road = np.flatnonzero(np.abs(ticks["trackPos"][: tick + 1]) <= 1)
    began = on_road[-1] if len(on_road) else tick
    return name_of_event(track, float(ticks["distFromStart"][began]), float(ticks["trackPos"][began]))


def where_it_ended(ticks: Table, track: Track) -> str:
    """Such as: in Turn 12, right."""
    has_moved = np.ptp(np.unwrap(ticks["distFromStart"], period=track.length)) >= 1
    return f"in {turn_at_tick(ticks, len(ticks['time']) - 1, track)}" if has_moved else "on the grid"


def how_it_stopped(ticks: Table, track: Track) -> str:
    """Such as: at 2,480 m (Turn 12, right): off the road since 2,455 m, with the brake held on."""
    late, place = ticks["time"] >= ticks["time"][-1] - _LAST_S, float(ticks["distFromStart"][-1])
    on_road = np.flatnonzero(np.abs(ticks["trackPos"]) <= 1)
    turn = turn_at_tick(ticks, len(late) - 1, track)
    where = "on the grid" if ticks["distRaced"].max() < 1 else f"at {place:.0f} m ({turn})"
    facts = []
    if abs(ticks["trackPos"][-1]) > 1 and len(on_road):
        left_at = float(ticks["distFromStart"][on_road[-1]])
        facts.append(f"off the road since {left_at:.0f} m, which it left at {ticks['speedX'][on_road[-1]]:.0f} km/h")
    if abs(ticks["angle"][-1]) > np.pi / 2:
        facts.append("facing the wrong way")
    return f"{where}: {', '.join([*facts, _cause({name: column[late] for name, column in ticks.items()})])}"


def never_shifts(ticks: Table, car: Car) -> str:
    """What to tell a driver that has stayed in first gear at the rev limiter, or else nothing."""
    at_the_limiter = ticks["rpm"] > 0.97 * 10 * car.engine.limiter
    if ticks["gear"].max() != 1 or at_the_limiter.mean() < _LIMITED_SHARE or ticks["speedX"].max() < _LIMITED_KMH:
        return ""
    return (
        f"never leaves first gear, so the rev limiter holds it at {ticks['speedX'].max():.0f} km/h. "
        "SCR has no automatic gearbox: set the control gear."
    )


def how_it_was_wrecked(ticks: Table, track: Track) -> str:
    place, turn = float(ticks["distFromStart"][-1]), turn_at_tick(ticks, len(ticks["time"]) - 1, track)
    return f"at {place:.0f} m ({turn}): {why_wrecked(float(ticks['damage'][-1]))}"


def _cause(ticks: Table) -> str:
    """Of the car's standstill, by its last seconds."""
    gear = np.median(ticks["gear"])
    if np.abs(ticks["speedX"]).mean() > _MOVING_KMH:
        return "reversing" if np.median(ticks["speedX"]) < 0 else "moving, but gaining no ground"
    causes = {
        "with the brake held on": np.median(ticks["brake"]) > _PRESSED,
        "out of fuel": ticks["fuel"][-1] <= 0,
        "with no throttle": np.median(ticks["accel"]) < _PRESSED,
        "in neutral": gear == 0,
        "with the clutch held down": np.median(ticks["clutch"]) > 1 - _PRESSED,
        "shifting back and forth": np.count_nonzero(np.diff(ticks["gear"])) > 4,
        "pushing against a barrier, or spinning its wheels": abs(ticks["trackPos"][-1]) > 1 or ticks["damage"][-1] > 0,
    }
    return next((text for text, holds in causes.items() if holds), f"too slow to pull away in gear {gear:.0f}")
