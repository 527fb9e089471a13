"""Where along the lap one car loses time to another."""

import numpy as np

from torcs_rl.utils.tables import Table
from torcs_rl.world.track import Track

_GRID_REACH_M = 400.0


def progress(lap: Table, track: Track) -> np.ndarray:
    """At each tick, the furthest place so far. It counts on through the laps, and is negative on a grid."""
    places = np.unwrap(lap["distFromStart"], period=track.length)
    return np.maximum.accumulate(places - track.length * (places[0] > track.length - _GRID_REACH_M))


def time_at(places: np.ndarray, lap: Table, track: Track) -> np.ndarray:
    """When the car first got to each. NaN for where it never did, give or take its last tick."""
    own, firsts = np.unique(progress(lap, track), return_index=True)
    reached = (places >= own[0] - 2) & (places <= own[-1] + 2)
    return np.where(reached, np.interp(places, own, lap["time"][firsts]), np.nan)


def time_lost(lap: Table, reference: Table, track: Track) -> np.ndarray:
    """At each tick. In the first metre, where a centimetre is a tenth of a second, it is 0."""
    places = progress(lap, track)
    lost = lap["time"] - time_at(places, reference, track)
    return np.where(places < places[0] + 1, 0.0, lost)
