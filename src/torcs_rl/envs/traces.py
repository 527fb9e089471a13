"""Remembers how cars came up to each place on the lap: the last few that crashed, and the last few that got by."""

from typing import Any

import numpy as np

from torcs_rl.driver.signals import Controls, Sensors

CHANNELS = ("speedX", "brake", "steer", "angle", "trackPos")
CELL_M = 10.0
SITE_CELLS = 10  # a site is 100 m of the lap
WINDOW_CELLS = 30  # the site and the 200 m before it
KEPT = 5


class Traces:
    """`crashes` and `passes` have the shape (sites, newest first, window, channels), with NaN for no data."""

    def __init__(self, track_length: float, num_cars: int) -> None:
        self._cells = cells = int(track_length // CELL_M) + 1
        site_ends = np.minimum(np.arange(SITE_CELLS, cells + SITE_CELLS, SITE_CELLS), cells)
        self._windows = (site_ends[:, None] + np.arange(-WINDOW_CELLS, 0)) % cells
        self._episodes = np.full((num_cars, cells, len(CHANNELS)), np.nan, np.float32)
        self.crashes = np.full((len(site_ends), KEPT, WINDOW_CELLS, len(CHANNELS)), np.nan, np.float32)
        self.passes = self.crashes.copy()

    def record(self, sensors: Sensors, controls: Controls, terminated: np.ndarray, ended: np.ndarray) -> None:
        cells = (sensors.distFromStart // CELL_M).astype(int) % self._cells
        values = np.array([sensors.speedX, controls.brake, controls.steer, sensors.angle, sensors.trackPos])
        self._episodes[np.arange(len(cells)), cells] = values.T
        for car in np.flatnonzero(ended):
            episode, last = self._episodes[car], cells[car]
            if terminated[car]:
                episode[(last + 1 + np.arange(SITE_CELLS)) % self._cells] = np.nan  # seen only at a lap's start
                site = last // SITE_CELLS
                _push(self.crashes, np.array([site]), episode[self._windows[[site]]])
                episode[(last - np.arange(SITE_CELLS // 2)) % self._cells] = np.nan  # already out of control
            seen = ~np.isnan(episode[:, 0])
            in_one_go = (self._windows[:, :-1] != last).all(axis=1)  # what follows a lap's end is its own spawn
            got_by = np.flatnonzero(seen[self._windows[:, [0, -SITE_CELLS, -1]]].all(axis=1) & in_one_go)
            _push(self.passes, got_by, episode[self._windows[got_by]])
            episode[:] = np.nan

    def forget_episodes(self) -> None:
        self._episodes[:] = np.nan

    def state_dict(self) -> dict[str, Any]:
        return {"episodes": self._episodes, "crashes": self.crashes, "passes": self.passes}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._episodes[:], self.crashes[:], self.passes[:] = (state["episodes"], state["crashes"], state["passes"])


def _push(store: np.ndarray, sites: np.ndarray, traces: np.ndarray) -> None:
    store[sites, 1:] = store[sites, :-1]
    store[sites, 0] = traces
