"""Reward terms. Each gives a value for every car, which the config's weight then multiplies."""

from collections.abc import Sequence

import numpy as np

from torcs_rl.driver.registry import Registry
from torcs_rl.task.step import Step, closing_speeds, fault_in_values

reward_term = Registry("reward term", "reward", fault_in_values)
_FRONT_RAY = 9
_TOUCHING_M, _HARDEST_LANDING = 1e-5, 200.0  # more points than that come from a wall


@reward_term
def progress(step: Step) -> np.ndarray:
    """Metres gained along the track. Going back gives them up again, so nothing can be farmed."""
    return step.now.distRaced - step.before.distRaced


@reward_term
def crash(step: Step, *, per_kmh: float = 0.0) -> np.ndarray:
    """-1 when a termination ends the episode. With no cost for its speed, a car that is lost has no reason to brake."""
    return -(1 + per_kmh * np.abs(step.before.speedX)) * step.terminated


@reward_term
def steering_change(step: Step) -> np.ndarray:
    return -np.square(step.action[:, 0] - step.previous_action[:, 0])


@reward_term
def pedal_change(step: Step) -> np.ndarray:
    return -np.add.reduce(np.square(step.action - step.previous_action)[:, 1:], axis=1)


@reward_term
def edge(step: Step, *, beyond: float = 1.0, cap: float = np.inf) -> np.ndarray:
    """Minus the excess of abs(`trackPos`) over a limit."""
    return -np.minimum(np.maximum(np.abs(step.now.trackPos) - beyond, 0), cap)


@reward_term
def damage(step: Step, *, per_hit: float = 1.0, per_point: float = 0.0) -> np.ndarray:
    points = step.now.damage - step.before.damage
    return np.where(points > 0, -per_hit - per_point * points, 0.0)


@reward_term
def sideslip(step: Step, *, above_kmh: float = 5.0) -> np.ndarray:
    """Minus the excess of abs(`speedY`) over a limit. It keeps the tyres short of theirs."""
    return -np.maximum(np.abs(step.now.speedY) - above_kmh, 0)


@reward_term
def low_floor(step: Step, *, margin_m: float, per_point: float = 0.0) -> np.ndarray:
    """From 0 where the floor keeps that margin over the road, to -1 where it touches, and less for a hard landing.

    If every landing ends the episode alike, a policy learns to fly as far as it can, and never to slow down.
    """
    points = np.minimum(step.now.damage - step.before.damage, _HARDEST_LANDING) * (step.floor_gap < _TOUCHING_M)
    return -np.maximum(1 - step.floor_gap / margin_m, 0) - per_point * points


@reward_term
def low_ride(step: Step, *, below_m: float) -> np.ndarray:
    """Minus the metres by which `z` is under a limit. It warns of bottoming out, which damage only reports."""
    return -np.maximum(below_m - step.now.z, 0)


@reward_term
def high_ride(step: Step, *, above_m: float) -> np.ndarray:
    """Minus the metres by which `z` is over a limit. It warns of a jump, whose landing may do damage."""
    return -np.maximum(step.now.z - above_m, 0)


@reward_term
def ground_gained(step: Step, *, behind_m: float = 20.0, ahead_m: float = 40.0) -> np.ndarray:
    """Metres gained on each car within that reach, as in GT Sophy (Wurman and others, 2022).

    Gaps are clipped to the reach, so dropping out of it and catching up again earns nothing.
    """
    now, before = (np.clip(gaps, -behind_m, ahead_m) for gaps in (step.rivals.gaps, step.rivals.gaps_before))
    is_lapping = np.abs(step.rivals.gaps - step.rivals.gaps_before) > step.track.length / 2
    return np.nansum(np.where(is_lapping, 0, before - now), axis=1)


@reward_term
def contact(step: Step) -> np.ndarray:
    """-1 for touching another car, whoever is at fault. A cost by blame teaches a car to force the other's."""
    return -1.0 * step.rivals.touched


@reward_term
def rear_ending(step: Step) -> np.ndarray:
    """-1 for a touch with a car just ahead of the nose. The league takes that for ramming."""
    gaps, is_in_line = step.rivals.gaps, np.abs(step.rivals.beside) < step.car.width
    is_ahead = (gaps > step.car.length / 2) & (gaps < 1.5 * step.car.length) & is_in_line
    return -1.0 * (step.rivals.touched & is_ahead.any(axis=1))


@reward_term
def close_call(step: Step, *, within_m: float = 1.5, within_s: float = 1.0) -> np.ndarray:
    """Down to -1 for each car that is so near, or that is ahead in our lane and would be hit so soon.

    It warns of a contact while there is time to act, which makes that far easier to learn.
    """
    gaps, closing = step.rivals.gaps, closing_speeds(step.rivals, step.dt)
    along = np.maximum(np.abs(gaps) - step.car.length, 0)
    across = np.maximum(np.abs(step.rivals.beside) - step.car.width, 0) / within_m
    soon = np.where((gaps > 0) & (closing > 0), along / np.maximum(closing * within_s, 1e-6), np.inf)
    return -np.nansum(np.maximum(1 - np.minimum(along / within_m, soon), 0) * np.maximum(1 - across, 0), axis=1)


@reward_term
def fast_pass(step: Step, *, at_most: float = 12.0, per_metre: float = 2.5, braking: float = 18.0) -> np.ndarray:
    """Minus the m/s by which a car closes on one ahead faster than it may, in any lane.

    It may pass `at_most` that much faster, and more for each metre between them. Further back, it may be as fast as
    `braking` m/s² allows. A slow car can swerve at any time, and a hit is too rare to teach this.
    """
    gaps, closing = step.rivals.gaps, closing_speeds(step.rivals, step.dt)
    passing = at_most + per_metre * np.maximum(np.abs(step.rivals.beside) - step.car.width, 0)
    allowed = np.sqrt(np.square(passing) + 2 * braking * np.maximum(gaps - step.car.length, 0))
    return -np.fmax.reduce((closing - allowed) * (gaps > 0), axis=1, initial=0)


# The rest are from "TORCS Corkscrew Revisited", as published. Speeds are in km/h.


@reward_term
def speed_along_track(step: Step, *, absolute: bool = False) -> np.ndarray:
    """`speedY` enters with the article's sign, which is the opposite of the true one."""
    now = step.now
    speed = now.speedX * np.cos(now.angle) - now.speedY * np.sin(now.angle)
    return np.abs(speed) if absolute else np.maximum(speed, 0)


@reward_term
def heading(step: Step, *, scale: float = 1.0) -> np.ndarray:
    return scale * np.cos(step.now.angle)


@reward_term
def survival(step: Step) -> np.ndarray:
    return np.ones(len(step.now))


@reward_term
def centre_line(
    step: Step, *, strength: float = 1.0, at_least: float = 0.0, after: float = 0.0, measure: str = "raced"
) -> np.ndarray:
    """From `after` metres on, the strength is `at_least` that."""
    return -np.where(step.within(after, np.inf, measure), max(strength, at_least), strength) * np.abs(step.now.trackPos)


@reward_term
def clearance(step: Step, *, below_m: float = 2.0, slope: float = 3.0, cap: float = 5.0) -> np.ndarray:
    """Off the road the rays read -1, which counts as very close."""
    return -np.minimum(slope * np.maximum(below_m - step.now.track.min(axis=1), 0), cap)


@reward_term
def drift_zone(step: Step, *, start: float, end: float, left_of: float = 0.3, measure: str = "raced") -> np.ndarray:
    return -np.maximum(step.now.trackPos - left_of, 0) * step.within(start, end, measure)


@reward_term
def low_speed(step: Step, *, below: float = 40.0, slope: float = 0.5, after_step: int = 100) -> np.ndarray:
    return -slope * np.maximum(below - step.now.speedX, 0) * (step.count > after_step)


@reward_term
def fast_approach(
    step: Step, *, within_m: float = 70.0, above: float = 75.0, slope: float = 0.08, cap: float = 2.0
) -> np.ndarray:
    return -np.minimum(slope * np.maximum(step.now.speedX - above, 0), cap) * (step.now.track[:, _FRONT_RAY] < within_m)


@reward_term
def careful_approach(
    step: Step, *, from_m: float = 50.0, to_m: float = 120.0, above: float = 40.0, below: float = 75.0
) -> np.ndarray:
    front, speed = step.now.track[:, _FRONT_RAY], step.now.speedX
    return 1.0 * ((front > from_m) & (front < to_m) & (speed > above) & (speed < below))


def _furthest(step: Step, name: str, before: np.ndarray, now: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An episode's furthest, before and after this step. It starts at the spawn."""
    memory = step.memory(name)
    earlier = np.where(step.count == 1, before, memory)
    memory[:] = np.maximum(earlier, now)
    return earlier, memory


@reward_term
def exploration(step: Step) -> np.ndarray:
    """Metres beyond the furthest `distFromStart`, so it stops paying at the line."""
    earlier, furthest = _furthest(step, "exploration", step.before.distFromStart, step.now.distFromStart)
    return furthest - earlier


@reward_term
def milestones(step: Step, *, places: Sequence[float], measure: str = "raced") -> np.ndarray:
    """1 on first passing each place."""
    earlier, furthest = _furthest(step, f"milestones {places} {measure}", step.before.distRaced, step.now.distRaced)
    here = step.distance(measure)
    since = here[:, None] - np.asarray(places)
    since = since % step.track.length if measure == "lap" else since
    return ((since >= 0) & (since < (furthest - earlier)[:, None])).sum(axis=1).astype(float)


@reward_term
def lap(step: Step, *, bonus: float = 100.0, per_second: float = 1.0, under_s: float = 240.0) -> np.ndarray:
    return np.where(step.lap_time > 0, bonus + per_second * np.maximum(under_s - step.lap_time, 0), 0.0)
