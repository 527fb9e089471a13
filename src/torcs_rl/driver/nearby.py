"""Other cars, as a feature. SCR tells only the distance to the nearest in each 10°, so speeds must be tracked."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.features import View, feature
from torcs_rl.driver.line_features import line_of
from torcs_rl.driver.signals import RAY_RANGE_M

# In SCR's sectors, from behind by the left, the nose and the right. Those about the nose are the finest.
ZONE_STARTS = np.array([0, 3, 7, 11, 14, 16, 17, 18, 19, 20, 22, 25, 29, 33])
ZONE_OF = np.searchsorted(ZONE_STARTS, np.arange(36), side="right") - 1
_ZONE_SECTORS = np.array([np.resize(np.flatnonzero(zone == ZONE_OF), 4) for zone in range(len(ZONE_STARTS))])
SIGHT_M, TOUCHING_M = 120.0, 1.5
SWEEP = np.array([0, -1, 1, -2, 2, -3, 3])  # the sectors by which a car can have moved since the last decision
FASTEST_CLOSING = 90.0  # m/s
CLOSING_SCALE = 12.0  # m/s
ANOTHER_CAR = 12.0  # m/s. An exact closing speed changes by more in one decision only if another car is now the nearest
SECTOR_RAD = np.pi / 18
NOSE_TO_TAIL_M = 4.5  # between two cars' centres


@feature
def nearby_cars(
    view: View, *, lanes: Sequence[float] = (), sight_m: float = SIGHT_M, prompt: bool = False
) -> np.ndarray:
    """For the nearest car in each of 14 zones: how near it is, how fast it closes, and how soon it would hit.

    All three are 0 for an empty zone. Closing speeds are smoothed, and the more so the further off, as -noisy grows.
    With `prompt` they are smoothed only on a noisy server, so that a car that brakes shows at once on any other.
    `lanes` are metres to the car's left. Each adds four columns that tell how taken that part of the road is.
    Keep `sight_m` under 180, since an empty sector reads 200 m, give or take the noise.
    """
    now, before, zones = view.now, view.before, len(ZONE_STARTS)
    columns = np.zeros((len(now), 3, zones), np.float32)
    nearest = np.minimum.reduceat(now.opponents, ZONE_STARTS, axis=1)
    cars, zone = np.nonzero((nearest < sight_m) & (nearest > 0))
    if not len(cars):
        return np.zeros((len(now), 3 * zones + 4 * len(lanes)), np.float32)
    distance, each = nearest[cars, zone], np.arange(len(cars))
    sector = _ZONE_SECTORS[zone, now.opponents[cars[:, None], _ZONE_SECTORS[zone]].argmin(axis=1)]

    seconds = view.elapsed[cars]
    candidates = (sector[:, None] + SWEEP) % 36
    gains = before.opponents[cars[:, None], candidates] - distance[:, None]
    match = (np.abs(gains) + 0.05 * np.abs(SWEEP) * distance[:, None]).argmin(axis=1)
    measured = gains[each, match] / np.maximum(seconds, 0.01)
    is_tracked = (np.abs(measured) < FASTEST_CLOSING) & (seconds > 0)
    earlier = np.zeros(len(cars), np.float32)
    if view.earlier is not None:
        earlier = view.earlier[cars, zones + ZONE_OF[candidates[each, match]]] * CLOSING_SCALE
    closing = is_tracked * (earlier + (measured - earlier) * np.maximum(8 / (distance + 10), 0.2))
    if prompt:
        is_exact = now.opponents[cars].max(axis=1) == RAY_RANGE_M  # -noisy spoils empty sectors too
        is_same_car = (earlier == 0) | (np.abs(measured - earlier) < ANOTHER_CAR)
        closing = np.where(is_exact, is_tracked * is_same_car * measured, closing)

    columns[cars, 0, zone] = 0.5 * np.log(sight_m / np.maximum(distance, TOUCHING_M))
    columns[cars, 1, zone] = closing / CLOSING_SCALE
    columns[cars, 2, zone] = 2 * np.tanh(closing / np.maximum(distance - TOUCHING_M, 1))
    by_zone = columns.reshape(len(now), 3 * zones)
    if not len(lanes):
        return by_zone
    by_lane, firsts = np.zeros((len(now), 4 * len(lanes)), np.float32), np.flatnonzero(np.diff(cars, prepend=-1))
    by_lane[cars[firsts]] = np.maximum.reduceat(_in_lanes(view, cars, sector, distance, closing, lanes), firsts)
    return np.concatenate([by_zone, by_lane], axis=1)


def _in_lanes(
    view: View, cars: np.ndarray, sector: np.ndarray, distance: np.ndarray, closing: np.ndarray, lanes: Sequence[float]
) -> np.ndarray:
    """A row for each car that one of `cars` sees: how far it is alongside, how near ahead, and how soon it is reached.

    The last comes twice: for lanes that follow the road, and for lanes that follow the racing line.
    """
    now, half, line = view.now, view.briefing.width / 2, line_of(view.briefing)
    place, offset = now.distFromStart[cars], now.trackPos[cars] * half
    seen = distance * np.exp(1j * (np.pi - (sector + 0.5) * SECTOR_RAD - now.angle[cars]))
    gap, theirs = _on_the_road(view, place, seen + 1j * offset)
    doubt = 1.2 + 0.5 * SECTOR_RAD * distance  # m across
    is_on_this_stretch = np.abs(theirs) < half + 2 * doubt
    beside = np.clip(theirs, -half - 1, half + 1) - offset
    off_the_line = beside - line.at("offset", place + gap) + line.at("offset", place)
    road_lanes, line_lanes = (
        np.exp(-0.5 * np.square((each - np.array(lanes)[:, None]) / doubt)) * is_on_this_stretch
        for each in (beside, off_the_line)
    )
    alongside, near = np.clip(3 - np.abs(gap) / 3, 0, 1.5), 2 * np.exp(-np.abs(gap) / 20) * (gap > 0)
    soon = 2 * np.tanh(np.maximum(closing, 0) / np.maximum(gap - NOSE_TO_TAIL_M, 1)) * (gap > 0)
    return np.concatenate([road_lanes * alongside, road_lanes * near, road_lanes * soon, line_lanes * soon]).T


def _on_the_road(view: View, place: np.ndarray, point: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far along the road and to its left a point is, which is given from the centre line at `place`."""
    briefing, gap = view.briefing, point.real
    point = briefing.point_at(place) + point * np.exp(1j * briefing.direction_at(place))
    for _ in range(2):
        left_over = (point - briefing.point_at(place + gap)) * np.exp(-1j * briefing.direction_at(place + gap))
        gap = gap + left_over.real
    return gap, left_over.imag
