"""Briefs the driver on a track and a car."""

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.world.car import Car, Drive
from torcs_rl.world.track import LEFT, RIGHT, Track, Verge

HIGHEST_SHIFT = 0.975  # of the limiter, unless action.highest_shift says otherwise


def brief(track: Track, car: Car, car_name: str, highest_shift: float = HIGHEST_SHIFT) -> Briefing:
    rooms = np.array([[_room(verge) for verge in pair] for pair in track.verges], np.float32)
    return Briefing(
        track_name=track.name,
        car_name=car_name,
        width=track.width,
        segment_lengths=track.lengths,
        segment_curvatures=track.curvatures,
        wheel_radii=np.array([wheel.radius for wheel in car.wheels], np.float32),
        fuel=car.fuel,
        idle_rpm=10 * car.engine.idle,
        limiter_rpm=10 * car.engine.limiter,
        shift_points=shift_points(car, highest_shift),
        segment_slopes=np.diff(track.edge_heights.mean(axis=1))[:, 0] / track.lengths,
        segment_bankings=np.diff(track.edge_heights.mean(axis=2))[:, 0] / track.width,
        segment_frictions=np.array([surface.friction for surface in track.surfaces]),
        segment_bumps=np.array([surface.bump_height for surface in track.surfaces], np.float32),
        segment_right_room=rooms[:, RIGHT],
        segment_left_room=rooms[:, LEFT],
        segment_bump_wavenumbers=np.array([surface.bump_wavenumber for surface in track.surfaces], np.float32),
    )


def _room(verge: Verge) -> float:
    return 0.0 if verge.has_wall else verge.border_width + min(verge.runoff_start_width, verge.runoff_end_width)


def shift_points(car: Car, highest_shift: float = HIGHEST_SHIFT) -> np.ndarray:
    """Leave a gear when the next one pulls harder, or just short of the limiter."""
    curve = car.engine.curve[: car.engine.point_count]
    ratios = [gear.ratio for gear in car.gears[2 : car.top_gear + 2]]
    radius = car.wheels[0 if car.drive == Drive.FWD else 2].radius
    revs = np.linspace(0.6, highest_shift, 76) * car.engine.limiter

    def pull(ratio: float, engine_revs: np.ndarray) -> np.ndarray:
        return ratio * np.interp(engine_revs, [point.revs for point in curve], [point.torque for point in curve])

    rows = []
    for ratio, next_ratio in zip(ratios, [*ratios[1:], 0.0], strict=True):
        next_is_better = pull(next_ratio, revs * next_ratio / ratio) > pull(ratio, revs)
        best = revs[np.argmax(next_is_better)] if next_is_better.any() else revs[-1]
        rows.append((10 * best, 3.6 * best / ratio * radius))
    return np.array(rows)
