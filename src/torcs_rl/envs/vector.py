"""The Gymnasium vector env."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.car_states import CarStates, car_indices, check_fit
from torcs_rl.envs.critic_view import CriticSettings, CriticView
from torcs_rl.envs.infos import Texts, masked
from torcs_rl.envs.spaces import as_dict, choice_numbers, dict_space_of, observation_of, spaces_of
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.random_streams import RandomStreams
from torcs_rl.sim.rendering.track_view import TrackView
from torcs_rl.sim.settings import Randomisation
from torcs_rl.task.reset_options import read_options
from torcs_rl.task.step import Rivals
from torcs_rl.task.task import Outcome, Task

__all__ = ["TorcsVectorEnv"]

if TYPE_CHECKING:
    from torcs_rl.world.drawing import TopView

_NOT_RANDOMISED, _NO_CRITIC_FEATURES = Randomisation(), CriticSettings()


class TorcsVectorEnv(VectorEnv):
    """By default a car whose episode ends restarts in the same step.

    `info` holds the `action` really applied and the `reward_terms` by name. When an episode has ended, it also
    holds `final_obs` and, in `final_info`, its `end`, `return`, `distance`, `lap_time` and more. In the other
    autoreset modes those figures are in `info` itself. With several `laps`, `lap_time` is the fastest, `total_time`
    is their sum, and `info` has `last_lap_time` whenever a lap is complete.

    If asked for, `info` has the `costs` by name, the pose `x`, `y` and `yaw` at which the step ended, and the
    `critic_features`. Those go with the returned observation, and `final_critic_features` with `final_obs`.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": ["rgb_array"]}  # noqa: RUF012
    #: What a checkpoint holds beside a policy for this env. Whoever builds the env fills it in.
    origin: Mapping[str, Any] | None = None
    #: For the first reset, unless that brings its own.
    first_seed: int | None = None

    def __init__(
        self,
        simulator: Simulator,
        cockpit: Cockpit,
        task: Task,
        render_mode: str | None = None,
        noisy: bool = False,
        randomisation: Randomisation = _NOT_RANDOMISED,
        autoreset_mode: AutoresetMode = AutoresetMode.SAME_STEP,
        critic: CriticSettings = _NO_CRITIC_FEATURES,
        gives_pose: bool = False,
        gives_dicts: bool = False,
        view: TrackView | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is "rgb_array", "human" or None, not {render_mode!r}.')
        simulator.check_spawns(Spawns(*task.sample_spawns()))
        self.simulator, self.cockpit, self.task = simulator, cockpit, task
        self._noisy, self._randomisation, self.autoreset_mode = noisy, randomisation, autoreset_mode
        self.num_envs = count = len(task.counts)
        self.dt, self.render_mode = cockpit.ticks * TICK_S, render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt, "autoreset_mode": autoreset_mode}
        rows, self.single_action_space = spaces_of(cockpit)
        self.single_observation_space = dict_space_of(cockpit) if gives_dicts else rows
        self._gives_dicts, self._chosen_view = gives_dicts, view
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self.sensors = Sensors(count)  # the newest
        self.stepped_sensors = self.sensors  # at the end of the last step, before any restart
        self.controls = cockpit.controls(np.zeros((count, cockpit.action_size)))  # of the last step
        self.factors = {name: np.ones(count) for name in randomisation.ranges}  # drawn for each car's episode
        self._observation = np.zeros((count, cockpit.observation_size), np.float32)
        self._critic_view, self._gives_pose = CriticView(critic, cockpit), gives_pose
        self.critic_features = np.zeros((count, self._critic_view.size), np.float32)  # the newest
        self._true_sensors = self._true_before = self.sensors  # without noise
        self._cost_sums = np.zeros((len(task.cost_names), count))
        self._previous_action = np.zeros((count, cockpit.action_size), np.float32)
        self._returns = np.zeros((len(task.reward_names), count))
        self._spawned_at = np.zeros(count)
        self._mean_delay = np.zeros(count)
        self._waiting = np.ones(count, bool)  # for a reset
        self._end_names = np.array(task.end_names).view(Texts)
        self._streams = RandomStreams(count)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict]:
        """A seed for all cars also starts curricula and adaptive spawns afresh, so that it fixes what follows."""
        cars, chosen = read_options(options or {}, self.num_envs, self.task.track)
        if not self._streams.source and len(cars) < self.num_envs:
            raise ResetNeeded("The first reset must be of all cars, with no reset_mask.")
        seed = self.first_seed if seed is None and not self._streams.source else seed
        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else None)
        self._streams.follow(self.np_random, cars, seed if isinstance(seed, Sequence | np.ndarray) else None)
        if seed is not None and len(cars) == self.num_envs:
            self.task.start_afresh()
        Texts.exempt()
        self._restart(cars, chosen)
        return self.observation, masked(self.state_info(), np.ones(self.num_envs, bool))

    def step(self, actions: np.ndarray) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, dict]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._waiting.any():
            raise ResetNeeded(f"The cars {np.flatnonzero(self._waiting).tolist()} need a reset before the next step.")
        before, idle = self.sensors, self._waiting.copy()
        action, outcome = self.drive(actions)
        info = masked(self.step_info(action, outcome), ~idle)
        if self.task.laps > 1 and np.any(lapped := outcome.last_lap_time > 0):
            info |= masked({"last_lap_time": outcome.last_lap_time}, lapped)
        ended = outcome.ended & ~idle
        summary = self.summary(outcome) if np.count_nonzero(ended) else {}
        final = self.observe(before)
        if self._gives_dicts:  # Gymnasium has them by car
            final = np.array([observation_of(final, car) for car in range(self.num_envs)])
        last = {"final_obs": final, "final_info": summary}
        last |= {"final_critic_features": self.critic_features.copy()} if self._critic_view.size else {}
        pose = self._pose()
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._restart(ended.nonzero()[0], {})
            info |= masked(last, ended) if summary else {}
        else:
            self._restart(idle.nonzero()[0], {})
            info, self._waiting, pose = info | masked(summary, ended), ended.copy(), {}
        if self._gives_pose or self._critic_view.size:
            info |= masked(self.state_info() | pose, np.ones(self.num_envs, bool))
        return self.observation, outcome.reward, outcome.terminated, ended ^ outcome.terminated, info

    def step_info(self, action: np.ndarray, outcome: Outcome) -> dict[str, Any]:
        """Of a step of `drive`, for `info`."""
        figures = {"action": action, "reward_terms": dict(zip(self.task.reward_names, outcome.terms, strict=True))}
        return figures | (
            {"costs": dict(zip(self.task.cost_names, outcome.costs, strict=True))} if len(outcome.costs) else {}
        )

    def state_info(self) -> dict[str, Any]:
        """What `info` tells of each car's present state, beside its observation."""
        return self._pose() | ({"critic_features": self.critic_features.copy()} if self._critic_view.size else {})

    def _pose(self) -> dict[str, np.ndarray]:
        """In m and rad, in the frame of the track's map."""
        if not self._gives_pose:
            return {}
        sensors, track = self._true_sensors, self.task.track
        x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
        return {"x": x, "y": y, "yaw": direction - sensors.angle}

    def drive(self, actions: np.ndarray) -> tuple[np.ndarray, Outcome]:
        """A step with no restarts and no observation. Returns the action really applied, too."""
        if not self._streams.source:
            raise ResetNeeded("Cannot call env.step() before calling env.reset()")
        choices = self.cockpit.choices
        numbers = None if choices is None else choice_numbers(actions, self.num_envs, len(choices))
        action = self._applied(np.asarray(actions if choices is None else choices[numbers], np.float32))
        self.controls = self.cockpit.command(action, self.sensors)
        delay = (self._mean_delay + self._streams.uniform()).astype(int)
        now = self.simulator.advance(self.controls, self.cockpit.ticks, self.cockpit.shift_points, delay)
        self._true_before, self._true_sensors = self._true_sensors, now
        now = with_noise(now, self._streams) if self._noisy else now
        outcome = self.task.judge(
            self.sensors, now, action, self._previous_action, self.simulator.lost | self._waiting, self._rivals
        )
        self.task.progress.steps -= np.count_nonzero(self._waiting)
        self.task.learn_from(outcome, now)
        self.sensors = self.stepped_sensors = now
        self._previous_action = action.copy()
        self._returns += outcome.terms
        if len(outcome.costs):
            self._cost_sums += outcome.costs
        return action if numbers is None else numbers, outcome

    def observe(self, before: Sensors) -> Any:
        """After `drive`, given the sensors from before it."""
        self._observation = self.cockpit.observe(self.sensors, before, self._previous_action, self._observation)
        if self._critic_view.size:
            seen = self._true_sensors, self._true_before, self._previous_action, self.factors, self.critic_features
            self.critic_features = self._critic_view.observe(*seen)
        return self.observation

    @property
    def observation(self) -> Any:
        """The newest."""
        return as_dict(self.cockpit, self._observation) if self._gives_dicts else self._observation.copy()

    def render(self) -> tuple[np.ndarray, ...] | None:
        if self.render_mode is None:
            return None
        view = self._chosen_view
        if self.cockpit.picture_size and (not view or view.view == "road"):
            return tuple(as_dict(self.cockpit, self._observation)["image"])
        places = zip(self.sensors.distFromStart, self.sensors.trackPos, self.sensors.angle, strict=True)
        return tuple((view or self._view).frame(*place) for place in places)

    @cached_property
    def _view(self) -> "TopView":
        from torcs_rl.world.drawing import TopView  # matplotlib takes a second to import

        return TopView(self.task.track, self.task.car)

    def close_extras(self, **_kwargs: Any) -> None:
        self.simulator.close()

    def get_state(self, cars: Any = None) -> CarStates:
        """All that these cars' next steps depend on, their random numbers too. `cars` are indices, by default all."""
        if not self._streams.source:
            raise ResetNeeded("Cannot call env.get_state() before calling env.reset()")
        rows = car_indices(cars, self.num_envs)
        arrays = {name: array[rows] for name, array in self._per_car().items()}
        return CarStates(self._planning_simulator.car_states(rows) | arrays, self._world)

    def set_state(self, state: CarStates, cars: Any = None) -> Any:
        """Put each state into one of the `cars`, or one state into them all. Returns every car's observation.

        It may come from another env with the same track, car, observation and action. Curricula and adaptive spawns
        belong to the env, and stay as they are.
        """
        rows = car_indices(cars, self.num_envs)
        check_fit(state, self._world, len(rows))
        if not self._streams.source:
            raise ResetNeeded("Cannot call env.set_state() before calling env.reset()")
        self._planning_simulator.set_car_states(rows, state.arrays, state.arrays["true_sensors"])
        self.sensors, self._true_sensors = Sensors(self.sensors.rows.copy()), Sensors(self._true_sensors.rows.copy())
        for name, array in self._per_car(state.arrays).items():
            array[rows] = state.arrays.get(name, name in self.factors)
        return self.observation

    @property
    def _planning_simulator(self) -> Any:
        if not hasattr(self.simulator, "car_states") or self._rivals:
            raise ValueError("get_state and set_state need sim=embedded, and cars with no opponents.")
        return self.simulator

    @cached_property
    def _world(self) -> tuple[Any, ...]:
        cockpit, track = self.cockpit, zlib.crc32(self.task.track.table.tobytes())
        sizes = cockpit.observation_size, cockpit.action_size, self._critic_view.size
        return track, cockpit.briefing.car_name, cockpit.ray_angles, sizes

    def _per_car(self, also: Iterable[str] = ()) -> dict[str, np.ndarray]:
        return self.task.per_car(also) | {
            **{"sensors": self.sensors.rows, "true_sensors": self._true_sensors.rows, "waiting": self._waiting},
            **{"observation": self._observation, "critic_features": self.critic_features},
            **{"previous_action": self._previous_action, "spawned_at": self._spawned_at},
            **{"mean_delay": self._mean_delay, "episodes": self._streams.episodes, "counters": self._streams.counters},
            **{f"reward.{name}": sums for name, sums in zip(self.task.reward_names, self._returns, strict=True)},
            **{f"cost.{name}": sums for name, sums in zip(self.task.cost_names, self._cost_sums, strict=True)},
            **self.factors,
        }

    def state_dict(self) -> dict[str, Any]:
        return {
            "simulator": self.simulator.state_dict(),
            "task": self.task.state_dict(),
            "rng": self.np_random.bit_generator.state,
            "sensors": self.sensors.rows.copy(),
            "previous_action": self._previous_action.copy(),
            "returns": self._returns.copy(),
            "spawned_at": self._spawned_at.copy(),
            "mean_delay": self._mean_delay.copy(),
            "luck": self._streams.state_dict(),  # the key is format 3's
            "observation": self._observation.copy(),
            "factors": {name: values.copy() for name, values in self.factors.items()},
            "waiting": self._waiting.copy(),
            "true_sensors": self._true_sensors.rows.copy(),
            "critic_features": self.critic_features.copy(),
            "cost_sums": self._cost_sums.copy(),
        }

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        """Whether the episodes go on. If not, the simulator could not be saved, and `reset` must follow."""
        if (cars := len(state["sensors"])) != self.num_envs:
            raise ValueError(f"This state is of an env with num_envs={cars}, not {self.num_envs}.")
        self.task.load_state_dict(state["task"])
        self.np_random.bit_generator.state = state["rng"]
        self._streams.load_state_dict(state.get("luck"), self.np_random)
        if state["simulator"] is None:
            return False
        self.simulator.load_state_dict(state["simulator"])
        self.sensors = Sensors(state["sensors"].copy())
        self._previous_action[:], self._returns[:] = state["previous_action"], state["returns"]
        self._spawned_at[:], self._mean_delay[:] = state["spawned_at"], state["mean_delay"]
        self._observation[:], self._waiting[:] = state.get("observation", 0), state.get("waiting", False)
        self._true_sensors = Sensors(state.get("true_sensors", state["sensors"]).copy())
        self.critic_features[:], self._cost_sums[:] = state.get("critic_features", 0), state.get("cost_sums", 0)
        self.factors = {name: values.copy() for name, values in state.get("factors", {}).items()}
        return True

    def _applied(self, actions: np.ndarray) -> np.ndarray:
        if actions.shape != self._previous_action.shape:
            raise ValueError(f"Expected actions of shape {self._previous_action.shape}, got {actions.shape}.")
        applied = actions.clip(-1, 1)
        applied[applied != applied] = 0  # NaN
        return applied

    def _observe_first(self, cars: np.ndarray) -> None:
        first, action = self.sensors.of(cars), self._previous_action[cars]
        self._observation[cars] = self.cockpit.observe(first, first, action)
        if self._critic_view.size:
            true, factors = (
                Sensors(self._true_sensors.rows[cars]),
                {name: each[cars] for name, each in self.factors.items()},
            )
            self.critic_features[cars] = self._critic_view.observe(true, true, action, factors)

    def _restart(self, cars: np.ndarray, chosen: Mapping[str, np.ndarray]) -> None:
        if not len(cars):
            return
        rngs = self._streams.new_episodes(cars)
        fresh, factors = self._start(cars, rngs, chosen)
        self._true_sensors = fresh
        if self._noisy:
            clean, fresh = fresh.rows, Sensors(self.sensors.rows.copy(), fresh.camera)
            for car, rng in zip(cars, rngs, strict=True):
                fresh.rows[car] = with_noise(Sensors(clean[[car]]), rng).rows
        self.sensors = fresh
        self.task.begin(cars, fresh)
        for name, values in factors.items():
            self.factors[name][cars] = values
        for car, rng in zip(cars.tolist(), rngs, strict=True):  # few, for which NumPy's indexing would cost more
            self._previous_action[car] = self._returns[:, car] = self._cost_sums[:, car] = self._waiting[car] = 0
            self._spawned_at[car] = fresh.distFromStart[car]
            # A quarter of the episodes are never late, a quarter always, and the rest now and then.
            self._mean_delay[car] = self.cockpit.outputs.max_delay * min(max(2 * rng.random() - 0.5, 0), 1)
        self._observe_first(cars)

    def _start(
        self, cars: np.ndarray, rngs: Sequence[np.random.Generator], chosen: Mapping[str, np.ndarray]
    ) -> tuple[Sensors, dict[str, np.ndarray]]:
        """Returns every car's sensors, and the factors drawn for these."""
        drawn = dict(zip(("distance", "track_pos", "speed"), self.task.spawn_each(rngs), strict=True))
        factors = self._randomisation.draw(rngs)
        spawns = Spawns(**drawn | dict(chosen), rng=rngs[0], factors=factors)
        return self.simulator.reset(cars, spawns, self.cockpit.briefing.shift_points), factors

    @property
    def _rivals(self) -> Rivals | None:
        return None

    def summary(self, outcome: Outcome) -> dict[str, Any]:
        return {
            "end": self._end_names.take(outcome.causes.argmax(axis=0)),
            "return": self._returns.sum(axis=0),
            "distance": self.sensors.distRaced.copy(),
            "lap_time": outcome.lap_time,
            **({"total_time": outcome.total_time} if self.task.laps > 1 else {}),
            "decisions": self.task.counts.copy(),
            "damage": self.sensors.damage.copy(),
            "spawned_at": self._spawned_at.copy(),
            "ended_at": self.sensors.distFromStart.copy(),
            "end_track_pos": self.sensors.trackPos.copy(),
            **{name: values.copy() for name, values in self.factors.items()},
            "term_returns": dict(zip(self.task.reward_names, self._returns.copy(), strict=True)),
            **(
                {"cost_sums": dict(zip(costs, self._cost_sums.copy(), strict=True))}
                if (costs := self.task.cost_names)
                else {}
            ),
        }
