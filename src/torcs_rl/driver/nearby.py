"""Other cars, as a feature. SCR tells only the distance to the nearest in each 10°, so speeds must be tracked."""

import numpy as np

from torcs_rl.driver.features import View, feature

# In SCR's sectors, from behind by the left, the nose and the right. Those about the nose are the finest.
_ZONE_STARTS = np.array([0, 3, 7, 11, 14, 16, 17, 18, 19, 20, 22, 25, 29, 33])
_ZONE_OF = np.searchsorted(_ZONE_STARTS, np.arange(36), side="right") - 1
_ZONE_SECTORS = np.array([np.resize(np.flatnonzero(zone == _ZONE_OF), 4) for zone in range(len(_ZONE_STARTS))])
_SIGHT_M, _TOUCHING_M = 120.0, 1.5
_SWEEP = np.array([0, -1, 1, -2, 2, -3, 3])  # the sectors by which a car can have moved since the last decision
_FASTEST_CLOSING = 90.0  # m/s
_CLOSING_SCALE = 12.0  # m/s


@feature
def nearby_cars(view: View) -> np.ndarray:
    """For the nearest car in each of 14 zones: how near it is, how fast it closes, and how soon it would hit.

    All three are 0 for an empty zone. Closing speeds are smoothed, and the more so the further off, as -noisy grows.
    """
    now, before, zones = view.now, view.before, len(_ZONE_STARTS)
    columns = np.zeros((len(now), 3, zones), np.float32)
    nearest = np.minimum.reduceat(now.opponents, _ZONE_STARTS, axis=1)
    cars, zone = np.nonzero((nearest < _SIGHT_M) & (nearest > 0))
    distance, each = nearest[cars, zone], np.arange(len(cars))
    sector = _ZONE_SECTORS[zone, now.opponents[cars[:, None], _ZONE_SECTORS[zone]].argmin(axis=1)]

    seconds = view.elapsed[cars]
    candidates = (sector[:, None] + _SWEEP) % 36
    gains = before.opponents[cars[:, None], candidates] - distance[:, None]
    match = (np.abs(gains) + 0.05 * np.abs(_SWEEP) * distance[:, None]).argmin(axis=1)
    measured = gains[each, match] / np.maximum(seconds, 0.01)
    is_tracked = (np.abs(measured) < _FASTEST_CLOSING) & (seconds > 0)
    earlier = np.zeros(len(cars), np.float32)
    if view.earlier is not None:
        earlier = view.earlier[cars, zones + _ZONE_OF[candidates[each, match]]] * _CLOSING_SCALE
    closing = is_tracked * (earlier + (measured - earlier) * np.maximum(8 / (distance + 10), 0.2))

    columns[cars, 0, zone] = 0.5 * np.log(_SIGHT_M / np.maximum(distance, _TOUCHING_M))
    columns[cars, 1, zone] = closing / _CLOSING_SCALE
    columns[cars, 2, zone] = 2 * np.tanh(closing / np.maximum(distance - _TOUCHING_M, 1))
    return columns.reshape(len(now), 3 * zones)
