"""A plan along the lap, and the source of a driver that follows it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.exporting.joining import joined_modules
from torcs_rl.utils.marks import NO_TUNING_BELOW
from torcs_rl.utils.tables import Table

FOLLOWER = Path(__file__).with_name("plan_follower.py")
_ROW_M = 5.0
_SNAKEOILS_GEARS = 6  # it would send a seventh as neutral
_ROW = "{:6.0f} {:7.3f} {:6.1f} {:7.3f} {:7.3f} {:7.3f} {:6.2f}"
_COLUMNS = """\
# Each row has a place in m from the line, and what the car does there. The rows must stay evenly spaced.
# line is trackPos, speed is in km/h, and angle and slide are in rad. A negative pedal is the brake.
# place   line  speed   angle   slide   steer  pedal
"""
_ALONE = f"""

# ---- Running alone: the client of every exported driver

{NO_TUNING_BELOW}

{{client}}

if __name__ == "__main__":
    sys.exit(main(lambda: PlanRacer(drive, CAR)))
"""


class PlanTurn(NamedTuple):
    title: str
    place: float  # m
    speed_share: float = 1.0
    offset: float = 0.0  # m, to the left


def plan_of(laps: Sequence[Table], length: float) -> np.ndarray:
    """The mean of these laps, as rows of `_ROW`. Each row is the mean over its own stretch, which calms the pedals."""
    rows, fine = round(length / _ROW_M), 8
    places = (np.arange(rows * fine) - (fine - 1) / 2) * length / (rows * fine)
    means = []
    for lap in laps:
        slide, pedal = np.arctan2(lap["speedY"], lap["speedX"]), lap["accel"] - lap["brake"]
        columns = lap["trackPos"], lap["speedX"], lap["angle"], slide, lap["steer"], pedal
        means.append([np.interp(places, lap["distFromStart"], each, period=length) for each in columns])
    return np.column_stack(
        [np.arange(rows) * length / rows, *np.mean(means, axis=0).reshape(-1, rows, fine).mean(axis=2)]
    )


def plan_driver(plan: np.ndarray, turns: Sequence[PlanTurn], briefing: Briefing, steer_lock: float) -> str:
    table = "\n".join(_ROW.format(*row) for row in plan)
    text = FOLLOWER.read_text(encoding="utf-8").replace("  # noqa: B905", "")  # strict= needs Python 3.10
    text = text.replace('PLAN_TEXT = ""', f'{_COLUMNS}PLAN_TEXT = """\n{table}\n"""')
    facts = f"{_turn_constants(turns)}\n{_car(briefing, steer_lock)}\n"
    text = re.sub(r"# ---- The car and the track\n\nTURNS.*\nCAR.*\n", lambda _: facts, text)
    return text + _ALONE.format(client=joined_modules(["race_day", "plan_racer"]))


def _turn_constants(turns: Sequence[PlanTurn]) -> str:
    lines = [
        "# ---- The turns",
        "",
        "# A share of 1 is the plan's own speed. An offset moves the line to the left, in m.",
    ]
    for number, turn in enumerate(turns, 1):
        lines += [
            f"TURN_{number}_SPEED_SHARE = {turn.speed_share:.3f}  # {turn.title}",
            f"TURN_{number}_OFFSET = {turn.offset:.2f}",
        ]
    rows = (f"    ({turn.place:.0f}, TURN_{n}_SPEED_SHARE, TURN_{n}_OFFSET)," for n, turn in enumerate(turns, 1))
    return "\n".join([*lines, "", "TURNS = [  # each with the place of its middle, in m", *rows, "]", ""])


def _car(briefing: Briefing, steer_lock: float) -> str:
    facts = {
        "track": briefing.track_name,
        "car": briefing.car_name,
        "fuel_l": round(briefing.fuel, 1),
        "idle_rpm": round(briefing.idle_rpm),
        "lap_m": round(briefing.length, 2),
        "road_width_m": round(briefing.width, 2),
        "steer_lock_rad": round(steer_lock, 4),
        "wheel_radii_m": briefing.wheel_radii.astype(float).round(4).tolist(),
        "shift_points": briefing.shift_points[:_SNAKEOILS_GEARS].round().astype(int).tolist(),
    }
    rows = [f'    "{name}": {json.dumps(value, ensure_ascii=False)},' for name, value in facts.items()]
    rows.insert(-1, "    # The rpm and the km/h at which to leave each gear.")
    return "\n".join(["# ---- The car and the track", "", "CAR = {", *rows, "}"])
