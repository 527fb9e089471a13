"""`sim=embedded`."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Any

import numpy as np

from torcs_rl.driver.gearbox import COUNTDOWN_CONTROLS
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded import kernels
from torcs_rl.sim.embedded.lanes import LANES
from torcs_rl.sim.embedded.road_tables import patch_table, segment_table
from torcs_rl.sim.embedded.saved_state import FIELDS, UNNAMED_FIELDS, in_todays_layout
from torcs_rl.sim.embedded.sensing import ray_fans
from torcs_rl.sim.embedded.starts import roll_cars, stand_cars
from torcs_rl.sim.embedded.state import DT, CarState
from torcs_rl.sim.embedded.views import offset_of, size_of, table
from torcs_rl.sim.rendering.car_camera import STATE, CarCamera
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car
from torcs_rl.world.track import Track

_STEPS_PER_TICK = round(TICK_S / DT)
_SETTLING_STEPS = 500
_TRIAL_DROPS = 128
_TICKS_TO_GREEN = 49  # from the first datagram to the first with a positive time
_RAW = np.zeros((0, 2))  # no shift points
_CAMERA_FIELDS = [FIELDS.index(name) for name in STATE]
_FLOOR_GAP = FIELDS.index("floor_gap")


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


def _blocks(count: int) -> np.ndarray:
    """Zeroed state, aligned so that no vector straddles two cache lines."""
    size = count * size_of(CarState) * LANES
    memory = np.zeros(size + LANES, np.float32)
    start = -memory.ctypes.data % 64 // 4
    return memory[start : start + size].reshape(count, -1, LANES)


def _field(state: np.ndarray, name: str) -> np.ndarray:
    return state[:, offset_of(CarState, name)]


def _seat(num_cars: int, groups: int, field: int) -> tuple[np.ndarray, np.ndarray]:
    """Share the races out evenly, each group in blocks of its own. Returns the blocks' groups, and the cars' slots."""
    block_groups: list[int] = []
    slots: list[int] = []
    seats = LANES - LANES % field  # of a block
    for group, races in enumerate(np.array_split(np.arange(num_cars // field), groups)):
        count = len(races) * field
        slots += [(len(block_groups) + car // seats) * LANES + car % seats for car in range(count)]
        block_groups += [group] * -(-count // seats)
    return np.array(block_groups), np.array(slots)


class EmbeddedSimulator:
    """Ticks last 20 ms. With `torcs_clock` they follow TORCS's mix of 20 and 22 ms, and all cars start together.

    `car` may be one for each version of TORCS. The cars are then shared out among those, in order, and a lone car
    draws one at each reset.
    """

    field = 1  # the cars in each race
    camera: CarCamera | None = None

    def __init__(
        self,
        track: Track,
        car: Car | Sequence[Car],
        num_cars: int,
        ray_angles: Sequence[float] | Sequence[Sequence[float]],
        torcs_clock: bool = False,
    ) -> None:
        self.lost = np.zeros(num_cars, bool)
        self.missed_ticks = np.zeros(num_cars, int)
        self.floor_gap = np.full(num_cars, WIDEST_FLOOR_GAP_M)
        self._track, self._torcs_clock = track, torcs_clock
        self._last_place = track.length - 1e-3  # a hair short of the line stays on the last segment, as in TORCS
        self._models = [car] if isinstance(car, Car) else list(car)
        self._model_specs, self._versions = (
            table(self._models),
            np.array([each.physics.version for each in self._models]),
        )
        self._segments, self._patches = segment_table(track), patch_table(track)
        self._all = np.arange(num_cars)
        block_models, self._slots = _seat(num_cars, len(self._models), self.field)
        angles = np.atleast_2d(np.asarray(ray_angles, float))
        owners = np.searchsorted(self._slots, np.arange(self._slots[-1] + 1)) if len(angles) > 1 else [0]
        self._fans = np.concatenate([ray_fans(each) for each in angles[owners]])
        self._use_models(block_models)
        self._state = _blocks(len(block_models))
        used = self._slots[-1] + 1
        self._sensors, self._controls, self._delays = Sensors(used), Controls(used), np.zeros(used, np.int64)
        self._own_gears = np.zeros(used, bool)  # the gear rule leaves these alone
        self._newest = Sensors(num_cars).rows
        self._ticks_run = 0
        self._clock = torcs_ticks()
        self._standing_start = lru_cache(maxsize=256)(self._run_standing_start)
        # Spare lanes hold cars too. They are parked for good, on their brakes.
        self._controls.brake[:] = 1
        for block, model in zip(self._state, block_models, strict=True):
            block[:] = self._standing_start(model, track.length - track.grid.distance_to_start, 0.0, False)[:, None]

    @property
    def versions(self) -> list[str]:
        """Of TORCS, for each car."""
        return [self._models[model].physics.version for model in self._block_models[self._slots // LANES]]

    def check_spawns(self, spawns: Spawns) -> None:
        if self._torcs_clock and spawns.speed.any():
            raise ValueError("On TORCS's clock cars start from a standstill.")

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        self._start(cars, spawns, shift_points)
        return self._sense(cars)

    def _start(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None) -> None:
        rolling = spawns.speed > 0
        if self._torcs_clock:
            self.check_spawns(spawns)
            if len(cars) < len(self._all):
                raise ValueError("On TORCS's clock all cars start together.")
            self._set_clock(1 if shift_points is None else 1 + _TICKS_TO_GREEN)
        if spawns.rng is not None and len(cars) == len(self._all) < self.field * len(self._models):
            self._use_models(spawns.rng.integers(len(self._models), size=len(self._state)))
        slots, self.lost[cars], self.floor_gap[cars] = self._slots[cars], False, WIDEST_FLOOR_GAP_M
        for index in (~rolling).nonzero()[0]:
            block, lane = divmod(slots[index], LANES)
            self._state[block, :, lane] = self._standing_start(
                self._model_in(slots[index]), spawns.distance[index], spawns.track_pos[index], shift_points is not None
            )
        distance = np.minimum(spawns.distance, self._last_place)
        starts = np.array([self._track.segment_at(distance), distance, spawns.track_pos, spawns.speed])
        roll_cars(self._state, self._specs, self._segments, self._patches, slots[rolling], starts.compress(rolling, 1))
        for name, factors in (spawns.factors or {}).items():
            _field(self._state, f"extra_{name}")[divmod(slots, LANES)] = factors - 1

    def place(self, x: np.ndarray, y: np.ndarray, yaw: np.ndarray, near: np.ndarray) -> Sensors:
        """Stand every car at a pose in TORCS's world frame. `near` is roughly its place on the lap, m."""
        poses = np.column_stack([self._track.segment_at(near), x, y, yaw, np.zeros(len(x))])
        poses = poses[
            np.searchsorted(self._slots, np.arange(len(self._sensors)))
        ]  # spare lanes stand with the next car
        stand_cars(self._state, self._specs, self._segments, self._patches, poses)
        return self._sense(self._all)

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        if len(controls) != len(self._all):
            raise ValueError(f"Expected controls for {len(self._all)} cars, got {len(controls)}.")
        steps = list(islice(self._clock, ticks)) if self._torcs_clock else [(0, _STEPS_PER_TICK)] * ticks
        self._ticks_run += ticks
        self._controls.rows[self._slots], self._delays[self._slots] = controls.rows, delay
        gaps = self._state[:, _FLOOR_GAP]
        gaps[:] = WIDEST_FLOOR_GAP_M
        self._run_race(steps, self._controls, shift_points)
        self.floor_gap = gaps.take(self._slots)
        before, now = self._newest, self._sense(self._all)
        # Only a broken track throws a car that far, as where its ends do not meet.
        self.lost = ~np.isfinite(now.distRaced + now.speedX + now.z)
        if np.count_nonzero(self.lost):
            now.rows[self.lost] = before[self.lost]
        return now

    def seen(self, rows: np.ndarray) -> Sensors:
        """With the pictures of all cars as they stand now."""
        return Sensors(rows, partial(self.camera.pictures, self._camera_states(), self.field) if self.camera else None)

    def car_states(self, cars: np.ndarray) -> dict[str, np.ndarray]:
        blocks, lanes = divmod(self._slots[cars], LANES)
        return {"physics": self._state[blocks, :, lanes], "version": self._versions[self._block_models[blocks]]}

    def check_car_states(self, cars: np.ndarray, states: Mapping[str, np.ndarray]) -> None:
        wanted = states["version"]
        can_change = len(self._all) == self.field and wanted[0] in self._versions  # a lone race draws its version
        if not can_change and (self._versions[self._model_in(self._slots[cars])] != wanted).any():
            raise ValueError(
                f"This state is of TORCS {wanted[0]}, and some of these cars are not. "
                "Make both envs with the same one of physics=1.3.4 and physics=1.3.7."
            )

    def set_car_states(self, cars: np.ndarray, states: Mapping[str, np.ndarray], sensors: np.ndarray) -> None:
        """A row of each may stand for all of the cars."""
        slots = self._slots[cars]
        if len(self._all) == self.field:
            self._use_models(np.resize(np.flatnonzero(self._versions == states["version"][0]), len(self._state)))
        kernels.copy_into_lanes(self._state, slots, states["physics"])
        self._newest = self._newest.copy()  # the caller may hold it
        self._newest[cars] = self._sensors.rows[slots] = sensors

    def state_dict(self) -> dict[str, Any]:
        return {
            "cars": self._state.copy(),
            "fields": FIELDS,
            "models": self._block_models.copy(),
            "ticks": self._ticks_run,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        cars = in_todays_layout(state["cars"], state.get("fields", UNNAMED_FIELDS))
        segments = cars[:, FIELDS.index("road.segment")]
        if not np.all((segments >= 0) & (segments < len(self._segments))):  # the kernels check no index
            raise ValueError(f"The saved cars are not on {self._track.name}. Has its file changed? Try init=.")
        self._state[:] = cars
        self._use_models(np.array(state.get("models", self._block_models)).reshape(len(self._state)))
        if self._torcs_clock:
            self._set_clock(state["ticks"])
        self._sense(self._all)

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_clock": None, "_standing_start": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._state = _blocks(len(self._block_models))
        self._state[:] = state["_state"]
        self._set_clock(self._ticks_run)
        self._standing_start = lru_cache(maxsize=256)(self._run_standing_start)

    def _use_models(self, block_models: np.ndarray) -> None:
        self._block_models, self._specs = block_models, self._model_specs[block_models]

    def _model_in(self, slot: Any) -> Any:
        """For a slot, or an array of them."""
        return self._block_models[slot // LANES]

    def _run_race(self, steps: list[tuple[int, int]], controls: Controls, shift_points: np.ndarray | None) -> None:
        self._run(self._state, self._specs, steps, controls, shift_points, self._delays)

    def _set_clock(self, ticks_run: int) -> None:
        self._ticks_run, self._clock = ticks_run, islice(torcs_ticks(), ticks_run, None)  # type: ignore[assignment]

    def _sense(self, cars: np.ndarray) -> Sensors:
        """With them, the others of their races."""
        if self.field > 1 and len(cars) < len(self._all):
            cars = self._all.reshape(-1, self.field)[np.unique(cars // self.field)].ravel()
        slots = self._slots[cars]
        kernels.read_sensors(self._state, self._segments, self._patches, self._fans, slots, self._sensors.records)
        self._newest = self._sensors.rows.take(self._slots, axis=0)
        return self.seen(self._newest)

    def _camera_states(self) -> np.ndarray:
        blocks, lanes = divmod(self._slots[:, None], LANES)
        states = self._state[blocks, _CAMERA_FIELDS, lanes].astype(float)
        states[:, STATE.index("z")] -= np.take([each.cg_height for each in self._models], self._model_in(self._slots))
        return states

    def _run(
        self,
        state: np.ndarray,
        specs: np.ndarray,
        steps: list[tuple[int, int]],
        controls: Controls,
        shift_points: np.ndarray | None = None,
        delays: np.ndarray | None = None,
    ) -> None:
        rule = _RAW if shift_points is None else shift_points
        delays = np.zeros(len(controls), np.int64) if delays is None else delays
        own_gears = self._own_gears if controls is self._controls else np.zeros(len(controls), bool)
        world = (specs, self._segments, self._patches)
        kernels.run_ticks(state, *world, np.array(steps, np.int64), controls.records, rule, delays, own_gears)

    def _run_standing_start(self, model: int, distance: float, track_pos: float, through_countdown: bool) -> np.ndarray:
        """One car's state after TORCS's start procedure: a drop, a second on the brakes, the countdown."""
        block, spec = _blocks(1), self._model_specs[[model]]
        block[:] = self._settle(model, distance, track_pos)[:, None]
        ticks = list(islice(torcs_ticks(), 1 + _TICKS_TO_GREEN))
        _field(block, "clock")[:] = -1 - sum(waiting for waiting, _ in ticks)
        _field(block, "focus_ready_at")[:] = 0
        controls, sensors = Controls(1), Sensors(1)
        controls.brake[:] = 1
        self._run(block, spec, ticks[:1], controls)
        kernels.read_sensors(block, self._segments, self._patches, self._fans, np.arange(1), sensors.records)
        _field(block, "spawn_distance")[:] += sensors.distRaced
        if through_countdown:
            controls.rows[:] = COUNTDOWN_CONTROLS
            self._run(block, spec, ticks[1:], controls)
        return block[0, :, 0].copy()

    def _settle(self, model: int, distance: float, track_pos: float) -> np.ndarray:
        """At a standstill TORCS's tyres chatter in one of a few cycles, and rounding errors decide which.

        The cycle shapes a launch with wheelspin. So drop many cars, each nudged a little, rank them by their
        creep to the left, and keep the rank at which recordings of that version fall.
        """
        spec, rank = self._model_specs[[model]], self._models[model].physics.standstill_rank
        on_grid = abs(self._track.length - self._track.grid.distance_to_start - distance) < 1e-3
        count = _TRIAL_DROPS if on_grid else LANES
        state, controls = _blocks(count // LANES), Controls(count)
        track, distance = self._track, min(distance, self._last_place)
        pose = [track.segment_at(distance), *track.pose(distance, track_pos * track.width / 2), track.grid.drop_height]
        stand_cars(state, spec, self._segments, self._patches, np.array([pose] * count))
        self._run(state, spec, [(0, 1)], controls)
        _field(state, "yaw_rate")[:] = np.linspace(-1e-5, 1e-5, count).reshape(-1, LANES)
        controls.brake[:] = 1
        self._run(state, spec, [(0, _SETTLING_STEPS)], controls)
        # One point from the drop is within our error, and would leave no lap clean where the kit gives none.
        _field(state, "damage")[_field(state, "damage") == 1] = 0
        block, lane = divmod(_field(state, "side_speed").argsort(axis=None)[int(rank * count)], LANES)
        return state[block, :, lane]
