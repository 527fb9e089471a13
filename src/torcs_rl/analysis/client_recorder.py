"""Keeps the results of a client on `serve`, as `evaluate` would."""

from torcs_rl.analysis.lap_files import LapFile
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.lap import Recorder, Venue
from torcs_rl.sim.base import Simulator
from torcs_rl.sim.watched import watched


class ClientRecorder:
    """Each race is a run. One of no set length, whose `laps` is 0, consists of the laps that it has completed."""

    def __init__(self, file: LapFile) -> None:
        self._file, self._number = file, 0
        self._recorder: Recorder | None = None

    def watching(self, venue: Venue) -> Simulator:
        self._end("restart")
        self._venue = venue
        return watched(venue.simulator, self._add, self._start)

    def close(self) -> None:
        self._end("lost")
        if self._file.runs:
            print(f"wrote {self._file.path}, and each run's telemetry beside it")

    def _start(self, first: Sensors) -> None:
        self._recorder, self._number, self._has_begun = Recorder(self._venue, first), len(self._file.runs), False

    def _add(self, controls: Controls, now: Sensors) -> None:
        if recorder := self._recorder:
            laps = len(recorder.finishes)
            recorder.add(controls, now, bool(self._venue.simulator.lost[0]))
            self._has_begun |= bool(now.curLapTime[0] > 0)
            if recorder.end:
                self._end(recorder.end)
            elif len(recorder.finishes) > laps:
                self._write(recorder, "lost")  # in case we are killed

    def _end(self, end: str) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder and self._has_begun:
            self._write(recorder, end)

    def _write(self, recorder: Recorder, end: str) -> None:
        lap = recorder.lap(end="lap" if recorder.finishes and not self._venue.laps else end)
        self._file.write(lap, self._venue.car.physics.version, self._number)
