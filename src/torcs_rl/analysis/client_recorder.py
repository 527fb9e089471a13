"""Keeps the results of a client on `serve`, as `evaluate` would."""

from collections.abc import Callable

from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.watched import watched


class ClientRecorder:
    """Each race is a run. One of no set length, whose `laps` is 0, consists of the laps that it has completed."""

    def __init__(self, file: LapFile, missed_ticks: Callable[[], int]) -> None:
        self._file, self._number, self._missed_ticks = file, 0, missed_ticks
        self._judge: Judge | None = None

    def watching(self, venue: Venue) -> Simulator:
        self._end("restart")
        self._venue = venue
        return watched(venue.simulator, self._add, self._start)

    def close(self) -> None:
        self._end("lost")
        if self._file.runs:
            print(f"wrote {self._file.path}, and each run's telemetry beside it")

    def _start(self, first: Sensors) -> None:
        self._judge, self._number, self._has_begun = Judge(self._venue, first), len(self._file.runs), False

    def _add(self, controls: Controls, now: Sensors) -> None:
        if judge := self._judge:
            laps = len(judge.finishes[0])
            judge.update(controls, now, self._venue.simulator.lost)
            self._has_begun |= bool(now.curLapTime[0] > 0)
            if judge.is_over:
                self._end(judge.ends[0])
            elif len(judge.finishes[0]) > laps:
                self._write(judge, "lost")  # in case we are killed

    def _end(self, end: str) -> None:
        judge, self._judge = self._judge, None
        if judge and self._has_begun:
            self._write(judge, end)

    def _write(self, judge: Judge, end: str) -> None:
        lap = judge.lap(
            end="lap" if judge.finishes[0] and not self._venue.laps else end, missed_ticks=self._missed_ticks()
        )
        self._file.write(lap, self._venue.car.physics.version, self._number)
