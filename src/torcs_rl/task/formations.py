"""Keeps the cars of a race apart at their starts. A start is a distance, a `trackPos` and a speed."""

import numpy as np

from torcs_rl.world.track import Track

_LEAST_GAP_M = 6.5  # between centres, along the lap
_REACTION_S = 1.5  # that a faster car gets behind a slower one


def line_up(starts: np.ndarray, track: Track) -> np.ndarray:
    """With a column for each car. Cars that would all stand in one place form a grid, with its pole there."""
    if not starts[2].any() and np.ptp(starts[0]) == 0 and len(starts[0]) > 1:
        behind, track_pos = track.grid.places(starts.shape[1])
        return np.array([(starts[0] - behind) % track.length, track_pos, starts[2]])
    placed = starts.copy()
    for car in range(1, starts.shape[1]):
        placed[:, car] = clear_of(starts[:, car], placed[:, :car], track)
    return placed


def clear_of(start: np.ndarray, others: np.ndarray, track: Track) -> np.ndarray:
    """The start, moved back as far as it takes."""
    place, track_pos, speed = start
    room_ahead = _LEAST_GAP_M + _REACTION_S * np.maximum(speed - others[2], 0)
    room_behind = _LEAST_GAP_M + _REACTION_S * np.maximum(others[2] - speed, 0)
    for _ in range(others.shape[1]):
        gaps = track.ahead_of(place, others[0])
        if not (in_the_way := (gaps < room_ahead - 0.01) & (gaps > -room_behind)).any():
            break
        place += (gaps - room_ahead)[in_the_way].min()
    return np.array([place % track.length, track_pos, speed])
