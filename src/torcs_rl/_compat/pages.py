"""The parts of the pages that had pictures for charts, and turns of the first lap alone."""

import base64
import io
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from torcs_rl.analysis.lap_page import lap_sections
from torcs_rl.analysis.run_data import Run
from torcs_rl.analysis.turns import Turn, corner_figures, turns_of
from torcs_rl.evaluation.gaps import progress, time_at
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track


def replay(laps: Sequence[NamedLap], reference: NamedLap | None, track: Track, all_sensors: bool = True) -> str:
    return "\n".join(lap_sections(laps, reference, track))


def chart(title: str, figure: Figure | None, note: str = "") -> str:
    if figure is None:
        return ""
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110, metadata={"Software": None})
    source = f"data:image/png;base64,{base64.b64encode(picture.getvalue()).decode()}"
    text = f"<h2>{escape(title)}</h2><p>{escape(note)}</p>"
    return f'{text}<img style="max-width:100%" alt="{escape(title)}" src="{source}">'


class Passage(NamedTuple):
    """Of one car through one section. None is for what it did not do."""

    seconds: float
    braking_m: float | None
    lowest_kmh: float | None
    exit_kmh: float | None


def sections(lap: Table, track: Track) -> list[tuple[Turn, float]]:
    """Those of the first lap that the car has entered, each with where it ends. The first is the start."""
    places = progress(lap, track)
    first = float(places[0])
    last = min(float(places[-1]), max(first, 0) + track.length)
    turns = turns_of(track)
    turns += [Turn(each.name, *np.add(each[1:], track.length)) for each in turns]
    entered = [each for each in turns if first < each.start and each.approach < last]
    entered = [each._replace(approach=max(each.approach, first + 1)) for each in entered]
    launch = entered[0].approach if entered else last
    ends = [*(each.approach for each in entered), last]
    return list(zip([Turn("Start", first, launch, launch), *entered], ends, strict=True))


def passage(lap: Table, track: Track, turn: Turn, until: float, is_last: bool = False) -> Passage:
    places = progress(lap, track)
    entry, exit_ = time_at(np.array([turn.approach, until]), lap, track)
    entry = 0.0 if turn.name == "Start" else entry
    exit_ = lap["time"][-1] if is_last and until >= places[-1] - 2 else exit_  # with any time spent stuck there
    braking, lowest_kmh, exit_kmh = corner_figures(lap, places, turn)
    return Passage(exit_ - entry, braking and braking % track.length, lowest_kmh, exit_kmh)


def has_finished(run: Run) -> bool:
    return run.has_finished
