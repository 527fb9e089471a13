"""Remembers how cars came up to each place on the lap: the last few that crashed, and the last few that got by."""

import math
from typing import Any

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.utils.compiling import compiled, routine

CHANNELS = ("speedX", "brake", "steer", "angle", "trackPos")
CELL_M = 10.0
SITE_CELLS = 10  # a site is 100 m of the lap
WINDOW_CELLS = 30  # the site and the 200 m before it
KEPT = 5


def count_sites(track_length: float) -> int:
    return int(track_length // (CELL_M * SITE_CELLS)) + 1


class Traces:
    """`crashes` and `passes` have the shape (sites, newest first, window, channels), with NaN for no data."""

    def __init__(self, track_length: float, num_cars: int) -> None:
        self._cells = cells = int(track_length // CELL_M) + 1
        site_ends = np.minimum(SITE_CELLS * np.arange(1, count_sites(track_length) + 1), cells)
        self._windows = (site_ends[:, None] + np.arange(-WINDOW_CELLS, 0)) % cells
        self._episodes = np.full((num_cars, cells, len(CHANNELS)), np.nan, np.float32)
        self.crashes = np.full((len(site_ends), KEPT, WINDOW_CELLS, len(CHANNELS)), np.nan, np.float32)
        self.passes = self.crashes.copy()

    def record(self, sensors: Sensors, controls: Controls, terminated: np.ndarray, ended: np.ndarray) -> None:
        values = [
            sensors.speedX,
            controls.brake,
            controls.steer,
            sensors.angle,
            sensors.trackPos,
            sensors.distFromStart,
        ]
        _record(self._episodes, self._windows, self.crashes, self.passes, np.array(values), terminated, ended)

    def forget_episodes(self) -> None:
        self._episodes[:] = np.nan

    def state_dict(self) -> dict[str, Any]:
        return {"episodes": self._episodes, "crashes": self.crashes, "passes": self.passes}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._episodes[:], self.crashes[:], self.passes[:] = (state["episodes"], state["crashes"], state["passes"])


@compiled
def _record(
    episodes: np.ndarray,
    windows: np.ndarray,
    crashes: np.ndarray,
    passes: np.ndarray,
    values: np.ndarray,
    terminated: np.ndarray,
    ended: np.ndarray,
) -> None:
    """`values` has a row for each channel, and then one for the places."""
    cells = episodes.shape[1]
    for car in range(len(episodes)):
        episode, last = episodes[car], math.floor(values[-1, car] / CELL_M) % cells
        for channel in range(episode.shape[1]):
            episode[last, channel] = values[channel, car]
        if terminated[car]:
            _forget(episode, last + 1, SITE_CELLS)  # seen only at a lap's start
            _push(crashes[last // SITE_CELLS], episode, windows[last // SITE_CELLS])
            _forget(episode, last + 1 - SITE_CELLS // 2, SITE_CELLS // 2)  # already out of control
        if ended[car]:
            for site in range(len(windows)):
                if _got_by(episode, windows[site], last):
                    _push(passes[site], episode, windows[site])
            _forget(episode, 0, cells)


@routine
def _got_by(episode: np.ndarray, window: np.ndarray, last: int) -> bool:
    if math.isnan(episode[window[0], 0] + episode[window[-SITE_CELLS], 0] + episode[window[-1], 0]):
        return False
    is_in_one_go = True
    for cell in window[:-1]:
        is_in_one_go &= cell != last  # what follows a lap's end is its own spawn
    return is_in_one_go


@routine
def _forget(episode: np.ndarray, first: int, count: int) -> None:
    for cell in range(first, first + count):
        row = episode[cell % len(episode)]
        for channel in range(len(row)):
            row[channel] = np.nan


@routine
def _push(kept: np.ndarray, episode: np.ndarray, window: np.ndarray) -> None:
    for age in range(KEPT - 1, -1, -1):
        for place, cell in enumerate(window):
            for channel in range(episode.shape[1]):
                kept[age, place, channel] = kept[age - 1, place, channel] if age else episode[cell, channel]
