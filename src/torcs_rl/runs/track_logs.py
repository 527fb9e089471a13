"""What a run keeps of one track, for the report, for TensorBoard and for its warnings."""

from collections import deque
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from torcs_rl.envs.parts import Part
from torcs_rl.envs.traces import Traces
from torcs_rl.utils.files import replacing
from torcs_rl.utils.tables import read_table
from torcs_rl.world.track_picture import track_map

if TYPE_CHECKING:  # a worker needs no torch
    from torcs_rl.training.run_folder import RunFolder

_RECENT_EPISODES = 50
_STUCK_SHARE = 0.3  # of the recent episodes, within 100 m
_LEARNS_TO_DRIVE_IN = 0.5  # of a run. Until then a healthy policy gets stuck too


class TrackLog:
    """`labels` name its track and its car, as far as the run has several. They go into rows and file names."""

    def __init__(self, part: Part, labels: dict[str, str]) -> None:
        self.part, self.labels, self._tag = part, labels, "".join(f".{name}" for name in labels.values())
        self._stuck_at: deque[float] = deque(maxlen=_RECENT_EPISODES)  # NaN for other ends
        self._warned_of: list[float] = []

    @cached_property
    def traces(self) -> Traces:
        return Traces(self.part.course.track.length, self.part.num_envs)

    def row_of(self, summary: dict[str, Any]) -> dict[str, Any]:
        """Of episodes.csv, for an episode that has just ended."""
        self._stuck_at.append(summary["ended_at"] if summary["end"] == "stuck" else np.nan)
        terms, costs = summary.pop("term_returns"), summary.pop("cost_sums", {})
        summary.pop("total_time", None)  # a resumed log must keep its columns
        summary |= {f"reward/{name}": value for name, value in terms.items()}
        return self.labels | summary | {f"cost/{name}": value for name, value in costs.items()}

    def warnings(self) -> list[str]:
        places, length = np.array(self._stuck_at), self.part.course.track.length

        def near(place: float, others: np.ndarray) -> np.ndarray:
            return np.abs((others - place + length / 2) % length - length / 2) <= 50

        for place in places[~np.isnan(places)] if self.part.course.progress.share_of_run > _LEARNS_TO_DRIVE_IN else ():
            count = int(near(place, places).sum())
            if count >= _STUCK_SHARE * _RECENT_EPISODES and not near(place, np.array(self._warned_of)).any():
                self._warned_of.append(float(place))
                where = f"{', '.join(self.labels.values())}: " * bool(self.labels)
                return [
                    f"{where}{count} of the last {len(places)} episodes ended stuck near {place:.0f} m on the lap.\n"
                    "Stopping there may pay: run audit with the same reward."
                ]
        return []

    def draw(self, folder: "RunFolder", step: int) -> None:
        with suppress(OSError, ValueError, KeyError):  # a picture is no reason to stop a run
            columns = read_table(folder.path / f"best_lap{self._tag}.csv")
            lap = {name: columns[name] for name in ("x", "y", "speedX")}
            picture = track_map(self.part.course.track, lap, np.array(self.part.course.crash_sites))
            folder.board.add_image(f"track_map{self._tag}", picture, step, dataformats="HWC")

    def save(self, folder: "RunFolder") -> None:
        with replacing(folder.path / f"traces{self._tag}.npz") as file:
            np.savez_compressed(file, crashes=self.traces.crashes, passes=self.traces.passes)
