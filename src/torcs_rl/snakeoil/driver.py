"""Calls a script's function as its own loop would, with the numbers that the wire would carry."""

import copy
import inspect
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

import numpy as np

from torcs_rl.driver.signals import CONTROL_LAYOUT, Controls, Sensors
from torcs_rl.snakeoil.habits import Habits, action_class
from torcs_rl.snakeoil.script import FILE_FUNCTIONS, Script, ScriptError, with_file_functions
from torcs_rl.snakeoil.watchdog import NoAnswer, watched_call

_ALL_DECIMALS = 12  # of a plain function, which has no client to round them
_DIGITS = 6  # significant, in a server's text
_SCALES = 10.0 ** np.arange(22, -1, -1)  # the largest that double precision holds exactly comes first
_UNSENT = dict.fromkeys((*(CONTROL_LAYOUT.names or ()), "meta"), 0) | {"gear": 1}  # as a server reads a missing control
_ROW = itemgetter(*CONTROL_LAYOUT.names or ())
_ROUNDED = [0, 1, 2, 4]  # the pedals and the steering


def as_snakeoil_reads(sensors: Sensors) -> list[dict[str, Any]]:
    """For each car, floats and lists of floats, rounded as a server's text rounds them."""
    exact = sensors.rows.astype(float)
    decade = np.floor(np.log10(np.maximum(np.abs(exact), 1e-30))).astype(int)
    scale = _SCALES.take(decade + (len(_SCALES) - _DIGITS), mode="clip")
    return [
        {
            "angle": row[0],
            "curLapTime": row[1],
            "damage": row[2],
            "distFromStart": row[3],
            "distRaced": row[4],
            "fuel": row[5],
            "gear": row[6],
            "lastLapTime": row[7],
            "opponents": row[8:44],
            "racePos": row[44],
            "rpm": row[45],
            "speedX": row[46],
            "speedY": row[47],
            "speedZ": row[48],
            "track": row[49:68],
            "trackPos": row[68],
            "wheelSpinVel": row[69:73],
            "z": row[73],
            "focus": row[74:],
        }  # spelt out, it is twice as fast, and `tune` makes millions
        for row in (np.rint(exact * scale) / scale).tolist()
    ]


def as_snakeoil_sends(rows: Sequence[Sequence[float]], decimals: int) -> np.ndarray:
    """Rows of `Controls`, rounded as its text would be."""
    controls = np.array(rows, float)
    exact = controls[:, _ROUNDED]
    scaled = exact * 10.0**decimals
    rounded = np.rint(scaled) / 10.0**decimals
    for tie in zip(*np.nonzero(scaled - np.floor(scaled) == 0.5), strict=True):  # the product may have made it one
        rounded[tie] = round(float(exact[tie]), decimals)
    controls[:, _ROUNDED] = rounded
    return controls


class _Either(dict):
    """A function's first argument, until it has shown whether it takes a client or a dictionary of sensors."""

    client: Any = None
    is_client = False

    def __getattr__(self, name: str) -> Any:
        vars(self)["is_client"] = True
        return getattr(self.client, name)

    def __setattr__(self, name: str, value: Any) -> None:
        vars(self)["is_client"] = True
        setattr(self.client, name, value)


class ScriptDriver:
    """A `Driver`. Each race has a fresh copy of the script."""

    patience_s = 15.0  # for one call, which may load a model. TORCS itself waits 10 ms

    def __init__(self, script: Script, habits: Habits) -> None:
        self.script, self._habits = script, habits
        self.end, self.decimals, self._has_warned = "", habits.decimals, False

    def reset(self) -> None:
        names = self.script.load()
        self._function = self.script.drive_function(names)
        if its_own := names[FILE_FUNCTIONS]:
            self._function = with_file_functions(its_own)(self._function)
        self._last_row, self._has_ended = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0], False
        fields = copy.deepcopy(self._habits.client_fields)
        self._client = SimpleNamespace(**fields | {"S": SimpleNamespace(d={}), "R": action_class(names)()})
        self._call: Callable[[dict[str, Any]], list[float]] = self._first_call
        self.end = ""

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        return Controls(np.array([self.respond(as_snakeoil_reads(sensors)[0])], np.float32))

    def respond(self, readings: dict[str, Any]) -> list[float]:
        """A row of `Controls`."""
        return as_snakeoil_sends([self.unrounded(readings)], self.decimals)[0].tolist()

    def unrounded(self, readings: dict[str, Any]) -> list[float]:
        try:
            if not self._has_ended:
                self._last_row = watched_call(self._call, readings, self.patience_s)
        except ScriptError:
            raise
        except (Exception, SystemExit, NoAnswer) as error:
            when = f"at {readings.get('distFromStart', 0):.0f} m, {readings.get('curLapTime', 0):.2f} s into the lap"
            if not isinstance(error, SystemExit) or error.code:
                raise self.script.blame(error, when) from error
            self._has_ended = True
            warnings.warn(f"{self._title} has ended {when}, so its car keeps its last controls.", stacklevel=1)
        return self._last_row

    def _first_call(self, readings: dict[str, Any]) -> list[float]:
        parameters = inspect.signature(self._function).parameters.values()
        needed = [each.name for each in parameters if each.default is each.empty and "VAR" not in each.kind.name]
        if [name.lower() for name in needed] == ["s", "r"]:
            function = self._function
            self._function, self._call = lambda client: function(client.S.d, client.R.d), self._with_client
            return self._call(readings)
        if len(needed) > 1 or not parameters:
            raise ScriptError(
                f"{self._title} takes ({', '.join(needed)}), and we can give it only the client or the sensors. "
                "Give its other arguments defaults, or add a function of one argument that calls it."
            )
        either = _Either(readings)
        vars(either)["client"] = self._client
        self._client.S.d.update(readings)
        result = self._function(either)
        if either.is_client:
            self._call = self._with_client
            return self._sent_by_client()
        if result is None:  # it may be waiting, without a look at its client
            return self._sent_by_client() if readings["curLapTime"] < 0 else self._sent_for(result)
        self._call, self.decimals = lambda readings: self._sent_for(self._function(readings)), _ALL_DECIMALS
        return self._sent_for(result)

    def _with_client(self, readings: dict[str, Any]) -> list[float]:
        self._client.S.d.update(readings)
        self._function(self._client)
        return self._sent_by_client()

    def _sent_by_client(self) -> list[float]:
        action = self._client.R
        try:
            action.clip_to_limits()
            return self._row(action.d)
        except (TypeError, ValueError, KeyError):
            self._refuse(action.d)
            raise

    def _sent_for(self, result: Any) -> list[float]:
        if not isinstance(result, Mapping) or not result.keys() <= _UNSENT.keys():
            found = f"the keys {', '.join(map(str, result))}" if isinstance(result, Mapping) else repr(result)[:60]
            raise ScriptError(f"{self._title} must return a dictionary with any of {', '.join(_UNSENT)}, not {found}.")
        try:
            return self._row(_UNSENT | dict(result))
        except (TypeError, ValueError):
            self._refuse(_UNSENT | dict(result))
            raise

    def _row(self, controls: Mapping[str, Any]) -> list[float]:
        self.end = "restart" if controls["meta"] == 1 else ""
        accel, brake, clutch, gear, steer, focus = _ROW(controls)
        focus = focus[0] if isinstance(focus, list) else focus  # a server reads one angle
        row = [float(accel), float(brake), float(clutch), float(gear), float(steer), float(focus)]
        return row if math.isfinite(sum(row)) else self._made_finite(row)

    def _made_finite(self, row: list[float]) -> list[float]:
        for name, value in zip(CONTROL_LAYOUT.names or (), row, strict=True):
            if not math.isfinite(value) and not self._has_warned:
                self._has_warned = True
                warnings.warn(f"{self._title} answers {value} for {name}, which counts as 0.", stacklevel=1)
        return [value if math.isfinite(value) else 0.0 for value in row]

    def _refuse(self, controls: Mapping[str, Any]) -> None:
        for name in _UNSENT:
            value = controls.get(name)
            if not (hasattr(value, "__float__") or (name == "focus" and isinstance(value, list))):
                raise ScriptError(f"{self._title} must set {name} to a number, not {value!r}.")

    @property
    def _title(self) -> str:
        return f"{self.script.function} in {self.script.file}"
