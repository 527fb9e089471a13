"""The time that a program's own files see. It passes with the race's ticks, and with their sleeps."""

import builtins
import threading
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any

TICK_S = 0.02
_READING_S = 1e-6  # so that two readings differ, and a busy wait ends
_ANSWER_S = 0.01  # for which TORCS waits


class RaceClock:
    def __init__(self) -> None:
        self.seconds, self._due = 0.0, 0.0
        self._ticks, self._racing_thread = 0, threading.get_ident()

    @property
    def until_tick(self) -> float:
        return self._due - self.seconds

    @property
    def is_racing(self) -> bool:
        """For this thread. The first tick waits, since many a program gets ready then."""
        return self._ticks > 1 and threading.get_ident() == self._racing_thread

    @property
    def is_too_late(self) -> bool:
        """To answer the last tick."""
        return self.until_tick < TICK_S - _ANSWER_S

    def tick(self) -> None:
        self.seconds = max(self.seconds, self._due)
        self._due = (self._due if self.is_racing else self.seconds) + TICK_S
        self._ticks, self._racing_thread = self._ticks + 1, threading.get_ident()

    def stop(self) -> None:
        self._ticks = 0

    def sleep(self, seconds: float) -> None:
        if threading.get_ident() == self._racing_thread:
            self.seconds += seconds
            return
        until, real_until = self.seconds + seconds, time.monotonic() + seconds
        while self.seconds < until and time.monotonic() < real_until:
            time.sleep(0.001)

    def reader(self, origin: float, unit: float = 1) -> Callable[[], Any]:
        def read() -> float:
            self.seconds += _READING_S
            return origin + self.seconds if unit == 1 else int((origin + self.seconds) * unit)

        return read


def show_to_own_files(clock: RaceClock, owns: Callable[[str], bool]) -> None:
    """Libraries keep the real time, on which their timeouts depend."""
    real_import, now, stand_ins = builtins.__import__, float(int(time.time())), dict[str, ModuleType]()

    def own_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        module = real_import(name, globals, locals, fromlist, level)
        file = name in ("time", "datetime") and not level and (globals or {}).get("__file__")
        if not file or not owns(file):
            return module
        if name not in stand_ins:
            stand_ins[name] = ModuleType(name)
            own = _times(clock, now) if name == "time" else {"datetime": _dates(module.datetime, clock.reader(now))}
            vars(stand_ins[name]).update(vars(module) | own)
        return stand_ins[name]

    vars(builtins)["__import__"] = own_import


def _times(clock: RaceClock, now: float) -> dict[str, Any]:
    functions: dict[str, Any] = {"sleep": clock.sleep}
    for name, origin in {"time": now, "monotonic": 1000.0, "perf_counter": 1000.0}.items():
        functions |= {name: clock.reader(origin), f"{name}_ns": clock.reader(origin, 1e9)}
    return functions


def _dates(real: Any, read: Callable[[], float]) -> type:
    members = {
        "now": classmethod(lambda cls, tz=None: cls.fromtimestamp(read(), tz)),
        "today": classmethod(lambda cls: cls.fromtimestamp(read())),
        "utcnow": classmethod(lambda cls: cls.utcfromtimestamp(read())),
    }
    return type("datetime", (real,), members)
