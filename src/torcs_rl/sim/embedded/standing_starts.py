"""TORCS's start procedure, and its clock."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.embedded import kernels
from torcs_rl.sim.embedded.road_tables import Roads
from torcs_rl.sim.embedded.sensing import ray_fans
from torcs_rl.sim.embedded.starts import stand_cars
from torcs_rl.sim.embedded.state import DT, field_of, new_blocks
from torcs_rl.utils.lanes import LANES
from torcs_rl.world.track import Track

TICKS_TO_GREEN = 49  # from the first datagram to the first with a positive time
NO_SHIFT_POINTS = np.zeros((1, 0, 2))
_SETTLING_STEPS = 500
_TRIAL_DROPS = 128


def torcs_ticks() -> Iterator[tuple[int, int]]:
    """The steps of each tick, before and after the green light. The first ends at the first datagram.

    TORCS calls its driver when a floating-point sum of steps has grown by 20 ms, which takes 10 or 11.
    """
    time, last_call = -2.0, -1.0
    waiting = racing = 0
    while True:
        before, time = time, time + DT
        if before < 0 <= time:
            time = last_call = 0.0
        if time - last_call >= TICK_S:
            yield waiting, racing
            last_call, waiting, racing = time, 0, 0
        waiting, racing = waiting + (time < 0), racing + (time >= 0)


_COUNTDOWN = list(islice(torcs_ticks(), 1 + TICKS_TO_GREEN))


def last_place(track: Track) -> float:
    """A hair short of the line stays on the last segment, as in TORCS."""
    return track.length - 1e-3


def standing_start(
    track: Track,
    roads: Roads,
    spec: np.ndarray,
    rank: float,
    distance: float,
    track_pos: float,
    through_countdown: bool,
) -> np.ndarray:
    """One car's state after a drop, a second on the brakes and the countdown. The first lane of `roads` is its own."""
    block, roads = new_blocks(1), roads.for_lanes([0] * _TRIAL_DROPS)
    block[:] = _settled(track, roads, spec, rank, distance, track_pos)[:, None]
    field_of(block, "clock")[:] = -1 - sum(waiting for waiting, _ in _COUNTDOWN)
    field_of(block, "focus_ready_at")[:] = 0
    controls, sensors, first = Controls(1), Sensors(1), np.zeros(1, np.int64)
    controls.brake[:] = 1
    _run(block, spec, roads, _COUNTDOWN[:1], controls)
    kernels.read_sensors(block, roads, ray_fans(np.zeros(1)), first, first, sensors.records)
    field_of(block, "spawn_distance")[:] += sensors.distRaced
    if through_countdown:
        controls.rows[:] = COUNTDOWN_CONTROLS
        _run(block, spec, roads, _COUNTDOWN[1:], controls)
    return block[0, :, 0].copy()


def _settled(
    track: Track, roads: Roads, spec: np.ndarray, rank: float, distance: float, track_pos: float
) -> np.ndarray:
    """At a standstill TORCS's tyres chatter in one of a few cycles, and rounding errors decide which.

    The cycle shapes a launch with wheelspin. So drop many cars, each nudged a little, rank them by their
    creep to the left, and keep the `rank` at which recordings of that version fall.
    """
    on_grid = abs(track.length - track.grid.distance_to_start - distance) < 1e-3
    count, distance = _TRIAL_DROPS if on_grid else LANES, min(distance, last_place(track))
    state, controls = new_blocks(count // LANES), Controls(count)
    pose = [track.segment_at(distance), *track.pose(distance, track_pos * track.width / 2), track.grid.drop_height]
    stand_cars(state, spec, roads, np.tile(np.array(pose, float), (count, 1)))
    _run(state, spec, roads, [(0, 1)], controls)
    field_of(state, "yaw_rate")[:] = np.linspace(-1e-5, 1e-5, count).reshape(-1, LANES)
    controls.brake[:] = 1
    _run(state, spec, roads, [(0, _SETTLING_STEPS)], controls)
    # One point from the drop is within our error, and would leave no lap clean where the kit gives none.
    field_of(state, "damage")[field_of(state, "damage") == 1] = 0
    block, lane = divmod(field_of(state, "side_speed").argsort(axis=None)[int(rank * count)], LANES)
    return state[block, :, lane]


def _run(state: np.ndarray, spec: np.ndarray, roads: Roads, steps: list[tuple[int, int]], controls: Controls) -> None:
    count, seats = len(controls), np.arange(len(state) * LANES, dtype=np.int64)
    on_time, by_rule = np.zeros(count, np.int64), np.zeros(count, bool)
    answers = kernels.Answers(np.where(seats < count, seats, -1), controls.records, on_time, by_rule, NO_SHIFT_POINTS)
    kernels.run_ticks(state, spec, roads, np.array(steps, np.int64), answers, 0, len(state))
