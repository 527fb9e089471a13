"""Races a driver on an SCR server: the main program of every exported file. It needs only Python."""

import argparse
import itertools
import math
import sys
from collections.abc import Callable, Sequence
from typing import Protocol

from torcs_rl.driver.scr import (
    TICK_S,
    RaceOver,
    RaceRestarted,
    ScrClient,
    read_field,
    read_numbers,
    split_groups,
    time_at_line,
)

_COMPANY_M = 90.0  # an empty sector reads 200, or 100 on an old server
_RACE, _UNKNOWN = 2, 3  # two of snakeoil's stages
_DEBUG_EVERY = 50  # ticks
_DEBUG_SENSORS = ("curLapTime", "distFromStart", "speedX", "trackPos", "gear", "damage", "racePos")


class ScrDriver(Protocol):
    ray_angles: Sequence[float]
    news: list[str]  # to print when the answer is out

    @property
    def lap_m(self) -> float:
        """The track's length, or 0 if that is not known."""

    def reset(self, track: str = "", is_a_race: bool = False) -> None:
        """A race is about to start."""

    def respond(self, state: bytes, missed_ticks: int) -> Sequence[float]:
        """A row of `Controls`, for a server's datagram."""


def has_company(opponents: Sequence[float]) -> bool:
    return 0 < min(opponents, default=0) < _COMPANY_M


def read_flags() -> argparse.Namespace:
    """Snakeoil's, and one more."""
    parser = argparse.ArgumentParser(description="Drive a car on an SCR server, such as TORCS with scr_server.")
    flag = parser.add_argument
    flag("--host", "-H", default="127.0.0.1")
    flag("--port", "-p", type=int, default=3001)
    flag("--id", "-i", default="SCR", help="its name in the handshake (default: SCR)")
    flag("--steps", "-m", type=int, default=0, help="leave a race after so many ticks (default: never)")
    flag("--episodes", "-e", type=int, default=0, help="end after so many races (default: when the server does)")
    flag("--track", "-t", default="", help="the track that it should expect, such as eroad")
    flag("--stage", "-s", type=int, default=_UNKNOWN, choices=range(4), help="2 is a race among other cars")
    flag("--debug", "-d", action="store_true", help="print some sensors every second")
    flag("--version", "-v", action="version", version="a driver exported by torcs_rl")
    flag("--timeout", type=float, default=math.inf, help="seconds to wait for the server (default: no limit)")
    return parser.parse_args()


def run_race(client: ScrClient, driver: ScrDriver, flags: argparse.Namespace) -> None:
    """Returns after `--steps`. The server's end of the race, or its restart, comes as an exception."""
    driver.reset(flags.track, flags.stage == _RACE)
    state, missed = client.receive(flags.timeout), 0
    # Polling keeps one core busy. In a field, the other drivers and TORCS may need that core.
    client.spin_s = 0.0 if has_company(read_numbers(split_groups(state).get(b"opponents", b""))) else 1.25 * TICK_S
    try:
        for tick in range(flags.steps) if flags.steps else itertools.count():
            controls = driver.respond(state, client.missed_ticks - missed)
            missed = client.missed_ticks
            client.answer(controls)
            while driver.news:
                print(driver.news.pop(0), flush=True)
            if flags.debug and not tick % _DEBUG_EVERY:
                print(*(f"{name} {read_field(state, name.encode()):.2f}" for name in _DEBUG_SENSORS), sep=", ")
            lap_s, state = read_field(state, b"curLapTime"), client.receive(flags.timeout)
            if read_field(state, b"curLapTime") < lap_s:
                _print_lap(read_field(state, b"lastLapTime"), state)
    except RaceOver:
        last = {
            name: read_field(state, name.encode()) for name in ("distFromStart", "distRaced", "speedX", "curLapTime")
        }
        _print_lap(time_at_line(last, driver.lap_m), state)
        raise


def _print_lap(seconds: float, state: bytes) -> None:
    if seconds > 0:
        print(f"lap: {seconds:.3f} s, damage {read_field(state, b'damage'):.0f}", flush=True)


def main(new_driver: Callable[[], ScrDriver]) -> int:
    flags = read_flags()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # a Windows pipe cannot take every name
    try:
        driver = new_driver()
        print(f"waiting for {flags.host}:{flags.port}", flush=True)
        client = ScrClient(flags.host, flags.port, driver.ray_angles, name=flags.id)
        try:
            for _ in range(flags.episodes) if flags.episodes else itertools.count():
                client.connect(flags.timeout)
                try:
                    run_race(client, driver, flags)
                except RaceRestarted:
                    print("restarted", flush=True)
                    continue
                if not flags.episodes:
                    break
                client.ask_restart(flags.timeout)
        except RaceOver:
            pass
        finally:
            client.leave()
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"race over, {client.missed_ticks} missed ticks")
    return 0
