"""`sim=embedded`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.sim.base import Spawns
from torcs_rl.sim.embedded import kernels
from torcs_rl.sim.embedded.road_tables import Roads
from torcs_rl.sim.embedded.saved_state import FIELDS, UNNAMED_FIELDS, in_todays_layout
from torcs_rl.sim.embedded.sensing import ray_fans
from torcs_rl.sim.embedded.standing_starts import (
    NO_SHIFT_POINTS,
    TICKS_TO_GREEN,
    last_place,
    standing_start,
    torcs_ticks,
)
from torcs_rl.sim.embedded.starts import roll_cars, stand_cars
from torcs_rl.sim.embedded.state import DT, field_of, new_blocks
from torcs_rl.sim.embedded.views import table
from torcs_rl.sim.rendering.car_camera import STATE, CarCamera
from torcs_rl.utils.lanes import LANES
from torcs_rl.utils.threads import side_by_side
from torcs_rl.world.car import WIDEST_FLOOR_GAP_M, Car
from torcs_rl.world.track import Track

_STEPS_PER_TICK = round(TICK_S / DT)
_CAMERA_FIELDS = [FIELDS.index(name) for name in STATE]
_LEAST_BLOCKS = 8  # for a thread, which takes about as long to wake as two of them take for a decision
_PARKING_SPEED = 0.01  # m/s


class Outing(NamedTuple):
    """Some cars on one track. They have a model for each version of TORCS, and are shared out among those, in order."""

    track: Track
    models: Sequence[Car]
    cars: int


@lru_cache(maxsize=64)
def _as_array(steps: tuple[tuple[int, int], ...]) -> np.ndarray:
    return np.array(steps, np.int64)


def _seat(models: np.ndarray, field: int) -> tuple[np.ndarray, np.ndarray]:
    """The cars of each of the `models` get blocks of their own. Returns the blocks' models, and the cars' slots."""
    block_models: list[int] = []
    slots, seats = np.empty(len(models), np.int64), LANES - LANES % field  # of a block
    for model in np.unique(models).tolist():
        blocks, lanes = divmod(np.arange(np.count_nonzero(models == model)), seats)
        slots[models == model] = (len(block_models) + blocks) * LANES + lanes
        block_models += [model] * (blocks[-1] + 1)
    return np.array(block_models), slots


def _shared_out(outing: Outing, field: int) -> np.ndarray:
    """For each car, the index of its model."""
    shares = np.array_split(np.arange(outing.cars // field), len(outing.models))
    return np.repeat(np.arange(len(shares)), [len(races) * field for races in shares])


class EmbeddedSimulator:
    """Ticks last 20 ms. With `torcs_clock` they follow TORCS's mix of 20 and 22 ms, and all cars start together.

    `car` may be one for each version of TORCS, and a lone car then draws one at each reset. The cars of `more`
    outings follow the first ones. `shift_points` may then have a table for each outing, as in `kernels.Answers`.
    """

    field = 1  # the cars in each race
    camera: CarCamera | None = None
    cores = 1  # that it may keep busy

    def __init__(
        self,
        track: Track,
        car: Car | Sequence[Car],
        num_cars: int,
        ray_angles: Sequence[float] | Sequence[Sequence[float]],
        torcs_clock: bool = False,
        more: Sequence[Outing] = (),
    ) -> None:
        self._outings = outings = [Outing(track, [car] if isinstance(car, Car) else list(car), num_cars), *more]
        self._outing_of = np.repeat(np.arange(len(outings)), [each.cars for each in outings])  # for each car
        self._all = np.arange(count := len(self._outing_of), dtype=np.int64)
        self.lost, self.missed_ticks = np.zeros(count, bool), np.zeros(count, int)
        self.floor_gap = np.full(count, WIDEST_FLOOR_GAP_M)
        self._models = list(dict.fromkeys(model for each in outings for model in each.models))
        self._model_specs = table(self._models)
        self._versions = np.array([each.physics.version for each in self._models])
        models = [
            np.take(list(map(self._models.index, each.models)), _shared_out(each, self.field)) for each in outings
        ]
        block_models, self._slots = _seat(np.concatenate(models), self.field)
        self._use_models(block_models)
        self._state = new_blocks(len(block_models))
        self._seats = np.full(len(block_models) * LANES, -1, np.int64)
        self._seats[self._slots] = self._all
        self._tracks = Roads.of([each.track for each in outings])
        self._roads = self._tracks.for_lanes(self._outing_of[self._seats.clip(0)])
        self._fans = np.concatenate([ray_fans(each) for each in np.atleast_2d(np.asarray(ray_angles, float))])
        self._controls, self._delays, self._own_gears = (
            Controls(count),
            np.zeros(count, np.int64),
            np.zeros(count, bool),
        )
        self._newest, self._torcs_clock = Sensors(count).rows, torcs_clock
        self._start_clock_and_cache(0)
        self._park()

    @property
    def versions(self) -> list[str]:
        """Of TORCS, for each car."""
        return self._versions[self._block_models[self._slots // LANES]].tolist()

    def check_spawns(self, spawns: Spawns) -> None:
        if self._torcs_clock and spawns.speed.any():
            raise ValueError("On TORCS's clock cars start from a standstill.")

    def reset(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None = None) -> Sensors:
        self._start(cars, spawns, shift_points)
        return self._sense(cars)

    def _start(self, cars: np.ndarray, spawns: Spawns, shift_points: np.ndarray | None) -> None:
        if self._torcs_clock:
            self.check_spawns(spawns)
            if len(cars) < len(self._all):
                raise ValueError("On TORCS's clock all cars start together.")
            self._set_clock(1 if shift_points is None else 1 + TICKS_TO_GREEN)
        if spawns.rng is not None and len(cars) == len(self._all) < self.field * len(self._outings[0].models):
            self._use_models(spawns.rng.integers(len(self._models), size=len(self._state)))
        slots, self.lost[cars], self.floor_gap[cars] = self._slots[cars], False, WIDEST_FLOOR_GAP_M
        columns = self._outing_of[cars], slots, spawns.distance, spawns.track_pos, spawns.speed
        rolling, starts = [], []
        for outing, slot, distance, track_pos, speed in zip(*(each.tolist() for each in columns), strict=True):
            if speed > 0:
                track = self._outings[outing].track
                distance = min(distance, last_place(track))
                rolling.append(slot)
                starts.append((track.segment_at(distance), distance, track_pos, speed))
            else:
                start = outing, self._model_in(slot), distance, track_pos, shift_points is not None
                self._state[slot // LANES, :, slot % LANES] = self._standing_start(*start)
        if rolling:
            roll_cars(self._state, self._specs, self._roads, np.array(rolling, np.int64), np.array(starts, float))
        for name, factors in (spawns.factors or {}).items():
            field_of(self._state, f"extra_{name}")[divmod(slots, LANES)] = factors - 1

    def place(self, x: np.ndarray, y: np.ndarray, yaw: np.ndarray, near: np.ndarray) -> Sensors:
        """Stand every car of one outing at a pose in TORCS's world frame. `near` is roughly its place on the lap, m."""
        poses = np.column_stack([self._outings[0].track.segment_at(near), x, y, yaw, np.zeros(len(x))])
        with_next_car = np.searchsorted(self._slots, np.arange(self._slots[-1] + 1))  # for spare lanes
        stand_cars(self._state, self._specs, self._roads, poses[with_next_car])
        return self._sense(self._all)

    def advance(
        self, controls: Controls, ticks: int = 1, shift_points: np.ndarray | None = None, delay: np.ndarray | int = 0
    ) -> Sensors:
        if len(controls) != (count := len(self._all)):
            raise ValueError(f"Expected controls for {count} cars, got {len(controls)}.")
        steps = tuple(islice(self._clock, ticks)) if self._torcs_clock else ((0, _STEPS_PER_TICK),) * ticks
        self._ticks_run += ticks
        self._controls.rows[:], self._delays[:] = controls.rows, delay
        rule = NO_SHIFT_POINTS if shift_points is None else shift_points.reshape(-1, *shift_points.shape[-2:])
        answers = kernels.Answers(self._seats, self._controls.records, self._delays, self._own_gears, rule)
        self._run_race(_as_array(steps), answers)
        before, now = self._newest, self._sense(self._all)
        self.floor_gap, self.lost = np.empty(count, np.float32), np.empty(count, bool)
        if kernels.read_mishaps(self._state, self._slots, self.floor_gap, self.lost):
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
        if len(self._all) == self.field:
            self._use_models(np.resize(np.flatnonzero(self._versions == states["version"][0]), len(self._state)))
        kernels.copy_into_lanes(self._state, self._slots[cars], states["physics"])
        self._newest = self._newest.copy()  # the caller may hold it
        self._newest[cars] = sensors

    def state_dict(self, outing: int = 0) -> dict[str, Any]:
        """Of one outing, in the blocks that it would have by itself. A spare lane repeats a car."""
        cars, models, slots = self._by_itself(outing)
        shown = self._slots[cars[np.searchsorted(slots, np.arange(len(models) * LANES)).clip(max=len(cars) - 1)]]
        state = self._state[shown // LANES, :, shown % LANES].reshape(len(models), LANES, -1).swapaxes(1, 2)
        models = self._block_models if len(self._outings) == 1 else models
        return {"cars": state.copy(), "fields": FIELDS, "models": models.copy(), "ticks": self._ticks_run}

    def load_state_dict(self, state: dict[str, Any], outing: int = 0) -> None:
        (cars, _, slots), track = self._by_itself(outing), self._outings[outing].track
        rows = in_todays_layout(state["cars"], state.get("fields", UNNAMED_FIELDS))[slots // LANES, :, slots % LANES]
        segments = rows[:, FIELDS.index("road.segment")]
        if not np.all((segments >= 0) & (segments < len(track.lengths))):  # the kernels check no index
            raise ValueError(f"The saved cars are not on {track.name}. Has its file changed? Try init=.")
        kernels.copy_into_lanes(self._state, self._slots[cars], rows)
        if len(self._outings) == 1:
            self._use_models(np.array(state.get("models", self._block_models)).reshape(len(self._state)))
        if self._torcs_clock:
            self._set_clock(state["ticks"])
        self._sense(cars)

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_clock": None, "_standing_start": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._state = new_blocks(len(self._block_models))
        self._state[:] = state["_state"]
        self._start_clock_and_cache(self._ticks_run)

    def _start_clock_and_cache(self, ticks_run: int) -> None:
        self._set_clock(ticks_run)
        self._standing_start = lru_cache(maxsize=256 + 4 * len(self._outings))(self._new_standing_start)

    def _park(self) -> None:
        """All lanes, at the start of their tracks. The spare ones stay there for good, on their brakes."""
        lanes = np.arange(len(self._seats), dtype=np.int64)
        roll_cars(self._state, self._specs, self._roads, lanes, np.tile([0, 0, 0, _PARKING_SPEED], (len(lanes), 1)))
        for name, value in {"controls.brake": 1, "controls.gear": 0, "gear": 0}.items():
            self._state[:, FIELDS.index(name)] = value

    def _by_itself(self, outing: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """An outing's cars, and what `_seat` would give for them alone."""
        return self._all[self._outing_of == outing], *_seat(_shared_out(self._outings[outing], self.field), self.field)

    def _use_models(self, block_models: np.ndarray) -> None:
        self._block_models, self._specs = block_models, self._model_specs[block_models]

    def _model_in(self, slot: Any) -> Any:
        """For a slot, or an array of them."""
        return self._block_models[slot // LANES]

    def _run_race(self, steps: np.ndarray, answers: kernels.Answers) -> None:
        given, blocks = (self._state, self._specs, self._roads, steps, answers), len(self._state)
        if self.cores == 1:
            kernels.run_ticks(*given, 0, blocks)
        else:
            side_by_side([partial(kernels.run_ticks, *given, *share) for share in self._shares(blocks, 1)], self.cores)

    def _shares(self, count: int, in_a_block: int) -> list[tuple[int, int]]:
        """The first and the end, of so many blocks or cars, for each thread."""
        threads = min(max(count // (in_a_block * _LEAST_BLOCKS), 1), self.cores)
        return list(pairwise(count * thread // threads for thread in range(threads + 1)))

    def _set_clock(self, ticks_run: int) -> None:
        self._ticks_run, self._clock = ticks_run, islice(torcs_ticks(), ticks_run, None)

    def _sense(self, cars: np.ndarray) -> Sensors:
        """With them, the others of their races."""
        is_all = len(cars) == len(self._all)
        if self.field > 1 and not is_all:
            cars = self._all.reshape(-1, self.field)[np.unique(cars // self.field)].ravel()
        self._newest = np.empty_like(self._newest) if is_all else self._newest.copy()
        now, cars = self.seen(self._newest), self._all if is_all else self._all[cars]
        if self.cores == 1 or not is_all:
            kernels.read_sensors(self._state, self._roads, self._fans, self._slots, cars, now.records)
        else:  # the fans hold a car's ranges for a moment
            read = partial(kernels.read_sensors, self._state, self._roads)
            shares = (cars[first:end] for first, end in self._shares(len(cars), LANES))
            jobs = [partial(read, self._fans.copy(), self._slots, each, now.records) for each in shares]
            side_by_side(jobs, self.cores)
        return now

    def _camera_states(self) -> np.ndarray:
        blocks, lanes = divmod(self._slots[:, None], LANES)
        states = self._state[blocks, _CAMERA_FIELDS, lanes].astype(float)
        states[:, STATE.index("z")] -= np.take([each.cg_height for each in self._models], self._model_in(self._slots))
        return states

    def _new_standing_start(self, outing: int, model: int, *start: Any) -> np.ndarray:
        roads, rank = self._tracks.for_lanes([outing]), self._models[model].physics.standstill_rank
        return standing_start(self._outings[outing].track, roads, self._model_specs[[model]], rank, *start)
