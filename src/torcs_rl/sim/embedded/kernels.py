"""The compiled entry points: run ticks, and read sensors."""

import math
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver import gearbox
from torcs_rl.driver.signals import MAX_DELAY_TICKS
from torcs_rl.sim.embedded.body import air_loads, move_body
from torcs_rl.sim.embedded.contact import resolve_contacts
from torcs_rl.sim.embedded.driveline import turn_wheels
from torcs_rl.sim.embedded.engine import burn_fuel, turn_engine, work_gearbox
from torcs_rl.sim.embedded.kernel_cache import kernel
from torcs_rl.sim.embedded.other_cars import meet_traffic, sense_traffic
from torcs_rl.sim.embedded.road import find_segment, place_on
from torcs_rl.sim.embedded.road_tables import ROAD_STRIP, STRIPS, Roads, patch_at, prefetch_rows, segment_at, tables_of
from torcs_rl.sim.embedded.sensing import FANS, KMH, RPM, recharge_focus, sense
from torcs_rl.sim.embedded.state import CarState, block_at, spec_at
from torcs_rl.sim.embedded.suspension import carry_body, follow_ground
from torcs_rl.sim.embedded.tyre import grip_road, steer_wheels
from torcs_rl.sim.embedded.views import assign, in_lane
from torcs_rl.utils.compiling import compiled, inlined, routine
from torcs_rl.utils.lanes import LANES, any_of, has_lane
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car

_shift = inlined(gearbox.shift)


class Answers(NamedTuple):
    """Of the drivers. `seats` has the number of each lane's car, by which the next three go. A spare lane has -1."""

    seats: np.ndarray
    controls: np.ndarray  # the `records` of `Controls`
    delays: np.ndarray
    own_gears: np.ndarray  # the gear rule leaves these cars alone
    shift_points: np.ndarray  # a table for each track, or one for all. NaN fills one that has fewer gears


@inlined
def _step(cars: CarState, spec: Car, roads: Roads, racing: bool) -> None:
    """2 ms. Before the green light only the steering and the engine move, in neutral."""
    cars.clock += 1.0
    if not racing:
        cars.controls.gear = 0.0
    steer_wheels(cars, spec)
    engaged = work_gearbox(cars, spec)
    torque = burn_fuel(cars, spec.engine)
    if not racing:
        turn_engine(cars, spec.engine, torque, engaged, 0.0 * torque)
        return
    fx, fz, pitching = air_loads(cars, spec)
    follow_ground(cars, spec, roads)
    carry_body(cars, spec)
    grip_road(cars, spec)
    turn_wheels(cars, spec, torque, engaged)
    move_body(cars, spec, fx, fz, pitching)

    cars.along, cars.offset = place_on(cars.road, cars.x, cars.y)
    moved_on = abs(cars.along) > cars.road.half_length
    if any_of(moved_on):
        for lane in range(LANES):
            if has_lane(moved_on, lane):
                follow_track(in_lane(cars, lane), *tables_of(roads, lane))
    resolve_contacts(cars, spec, roads)


@routine
def follow_track(car: CarState, segments: np.ndarray, patches: np.ndarray) -> None:
    """Move one car to the segment that it is in, and time its laps."""
    before, forwards = int(car.road.segment), car.along > 0
    index, car.along, car.offset = find_segment(patches, before, car.x, car.y)
    assign(car.road, patch_at(patches, index * STRIPS + ROAD_STRIP))
    prefetch_rows(segments, index + 1, 1)
    prefetch_rows(patches, (index + 2) * STRIPS + ROAD_STRIP, 1)  # for the front wheels
    limits = segment_at(segments, index).limits
    car.room_right, car.room_left = limits[0].room, limits[1].room
    if index != before and forwards == (index < before):
        car.crossings += 1 if forwards else -1
    if car.crossings > car.most_crossings:
        car.most_crossings = car.crossings
        if car.crossings > 1:  # the first crossing ends no lap
            car.last_lap_steps = car.clock - car.lap_started
            car.lap_started = car.clock


@inlined
def _bounded(value: float, low: float, high: float) -> float:
    return min(max(value, low), high) if math.isfinite(value) else 0.0


@inlined
def _answer(car: CarState, controls: Any, shift_points: np.ndarray, delay: int, has_own_gears: bool) -> None:
    answer = car.answers[0]
    answer.accel, answer.brake = _bounded(controls.accel, 0.0, 1.0), _bounded(controls.brake, 0.0, 1.0)
    answer.steer, answer.focus = (
        _bounded(controls.steer, -1.0, 1.0),
        np.trunc(_bounded(controls.focus, -360.0, 360.0)),
    )
    gears = 0 if has_own_gears else len(shift_points)
    while gears and math.isnan(shift_points[gears - 1, 0]):
        gears -= 1
    if gears:
        answer.gear, answer.clutch = _shift(shift_points[:gears], car.gear, car.revs * RPM, car.forward_speed * KMH)
    else:
        answer.gear, answer.clutch = (np.trunc(_bounded(controls.gear, -9.0, 9.0)), _bounded(controls.clutch, 0.0, 1.0))
    assign(car.controls, car.answers[min(max(delay, 0), MAX_DELAY_TICKS)])


@routine
def _take_answers(cars: CarState, block: int, roads: Roads, answers: Answers) -> None:
    for age in range(MAX_DELAY_TICKS, 0, -1):
        assign(cars.answers[age], cars.answers[age - 1])
    for lane in range(LANES):
        car = answers.seats[block * LANES + lane]
        if car >= 0:
            points = answers.shift_points[min(roads.tracks[lane, 2], len(answers.shift_points) - 1)]
            controls = answers.controls[car]
            _answer(in_lane(cars, lane), controls, points, answers.delays[car], answers.own_gears[car])


@kernel
def run_ticks(
    state: np.ndarray, spec: np.ndarray, roads: Roads, ticks: np.ndarray, answers: Answers, first: int, end: int
) -> None:
    """For the blocks from `first` to `end`. `spec` has one row, or one a block.

    Each row of `ticks` holds a tick's steps before and after the green light.
    """
    for block in range(first, end):
        cars, car_spec = block_at(state, block), spec_at(spec, block % len(spec))
        own = Roads(roads.segments, roads.patches, roads.tracks[block * LANES :])
        has_races, cars.floor_gap = any_of(cars.race > 0.0), WIDEST_FLOOR_GAP_M
        for tick in range(len(ticks)):
            _take_answers(cars, block, own, answers)
            for step in range(ticks[tick, 0] + ticks[tick, 1]):
                _step(cars, car_spec, own, step >= ticks[tick, 0])
                if has_races:
                    meet_traffic(cars, car_spec)
            recharge_focus(cars)


@kernel
def run_mixed_ticks(
    state: np.ndarray,
    copied: np.ndarray,
    specs: np.ndarray,
    models: np.ndarray,
    roads: Roads,
    ticks: np.ndarray,
    answers: Answers,
) -> None:
    """For one block, where `models` has each lane's row of `specs`.

    The physics takes one model for all lanes. So each model steps the block in `copied`, and its own lanes are kept.
    """
    cars = block_at(state, 0)
    cars.floor_gap = WIDEST_FLOOR_GAP_M
    for tick in range(len(ticks)):
        _take_answers(cars, 0, roads, answers)
        for step in range(ticks[tick, 0] + ticks[tick, 1]):
            for model in range(len(specs)):
                for field in range(state.shape[1]):
                    for lane in range(LANES):
                        copied[0, field, lane] = state[0, field, lane]
                _step(block_at(copied, 0), spec_at(specs, model), roads, step >= ticks[tick, 0])
                for lane in range(LANES):
                    if models[lane] == model and answers.seats[lane] >= 0:
                        for field in range(state.shape[1]):
                            state[0, field, lane] = copied[0, field, lane]
            meet_traffic(cars, spec_at(specs, 0), specs, models)
        recharge_focus(cars)


@kernel
def read_sensors(
    state: np.ndarray, roads: Roads, fans: np.ndarray, slots: np.ndarray, cars: np.ndarray, out: np.ndarray
) -> None:
    """Of some `cars`. `slots` and `out` are of all, and `fans` has one car's, or each one's."""
    for index, car in enumerate(cars):
        soon = slots[cars[min(index + 2, len(cars) - 1)]]
        segment = roads.tracks[soon, 0] + int(in_lane(block_at(state, soon // LANES), soon % LANES).road.segment)
        prefetch_rows(roads.segments, segment, 6)
        prefetch_rows(roads.patches, segment * STRIPS + ROAD_STRIP, 1)
        block, lane = block_at(state, slots[car] // LANES), slots[car] % LANES
        segments, patches = tables_of(roads, slots[car])
        sense(out[car], in_lane(block, lane), segments, patches, fans, car * FANS % len(fans))
        if in_lane(block, lane).race:
            sense_traffic(out[car], block, lane, segments)


@kernel
def read_mishaps(state: np.ndarray, slots: np.ndarray, floor_gaps: np.ndarray, lost: np.ndarray) -> bool:
    """Whether any car is `lost`. Only a broken track throws a car that far, as where its ends do not meet."""
    is_any_lost = False
    for index, slot in enumerate(slots):
        car = in_lane(block_at(state, slot // LANES), slot % LANES)
        floor_gaps[index], lost[index] = (
            car.floor_gap,
            not math.isfinite(car.along + car.offset + car.forward_speed + car.z),
        )
        is_any_lost |= lost[index]
    return is_any_lost


@compiled
def copy_into_lanes(state: np.ndarray, slots: np.ndarray, rows: np.ndarray) -> None:
    """A row for each slot, or one for all."""
    for index, slot in enumerate(slots):
        row, block, lane = rows[index % len(rows)], slot // LANES, slot % LANES
        for field in range(len(row)):
            state[block, field, lane] = row[field]
