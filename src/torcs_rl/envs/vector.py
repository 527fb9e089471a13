"""The Gymnasium vector env."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit
from torcs_rl.driver.signals import TICK_S, Sensors
from torcs_rl.envs.infos import Texts, masked
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.random_streams import RandomStreams
from torcs_rl.sim.settings import Randomisation
from torcs_rl.task.reset_options import read_options
from torcs_rl.task.step import Rivals
from torcs_rl.task.task import Outcome, Task

__all__ = ["TorcsVectorEnv"]

if TYPE_CHECKING:
    from torcs_rl.world.drawing import TopView

_NOT_RANDOMISED = Randomisation()


class TorcsVectorEnv(VectorEnv):
    """By default a car whose episode ends restarts in the same step.

    `info` holds the `action` really applied and the `reward_terms` by name. When an episode has ended, it also
    holds `final_obs` and, in `final_info`, its `end`, `return`, `distance`, `lap_time` and more. In the other
    autoreset modes those figures are in `info` itself. With several `laps`, `lap_time` is the fastest, `total_time`
    is their sum, and `info` has `last_lap_time` whenever a lap is complete.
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
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is "rgb_array", "human" or None, not {render_mode!r}.')
        simulator.check_spawns(Spawns(*task.sample_spawns()))
        self.simulator, self.cockpit, self.task = simulator, cockpit, task
        self._noisy, self._randomisation, self.autoreset_mode = noisy, randomisation, autoreset_mode
        self.num_envs = count = len(task.counts)
        self.dt, self.render_mode = cockpit.ticks * TICK_S, render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt, "autoreset_mode": autoreset_mode}
        self.single_observation_space = Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (cockpit.observation_size,))
        self.single_action_space = Box(-1.0, 1.0, (cockpit.action_size,))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self.sensors = Sensors(count)  # the newest
        self.stepped_sensors = self.sensors  # at the end of the last step, before any restart
        self.controls = cockpit.controls(np.zeros((count, cockpit.action_size)))  # of the last step
        self.factors = {name: np.ones(count) for name in randomisation.ranges}  # drawn for each car's episode
        self._observation = np.zeros((count, cockpit.observation_size), np.float32)
        self._previous_action = np.zeros((count, cockpit.action_size), np.float32)
        self._returns = np.zeros((len(task.reward_names), count))
        self._spawned_at = np.zeros(count)
        self._mean_delay = np.zeros(count)
        self._waiting = np.ones(count, bool)  # for a reset
        self._end_names = np.array(task.end_names).view(Texts)
        self._streams = RandomStreams(count)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.ndarray, dict]:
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
        self._observation[cars] = self._first_observation(cars)
        return self._observation.copy(), {}

    def step(self, actions: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, dict]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._waiting.any():
            raise ResetNeeded(f"The cars {np.flatnonzero(self._waiting).tolist()} need a reset before the next step.")
        before, idle = self.sensors, self._waiting.copy()
        action, outcome = self.drive(actions)
        terms = dict(zip(self.task.reward_names, outcome.terms, strict=True))
        info = masked({"action": action, "reward_terms": terms}, ~idle)
        if self.task.laps > 1 and np.any(lapped := outcome.last_lap_time > 0):
            info |= masked({"last_lap_time": outcome.last_lap_time}, lapped)
        ended = outcome.ended & ~idle
        summary = self.summary(outcome) if np.count_nonzero(ended) else {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            last = self._observe_and_restart(before, ended)
            info |= masked({"final_obs": last, "final_info": summary}, ended) if summary else {}
        else:
            self._observe_and_restart(before, idle)
            info, self._waiting = info | masked(summary, ended), ended.copy()
        return self._observation.copy(), outcome.reward, outcome.terminated, ended ^ outcome.terminated, info

    def drive(self, actions: np.ndarray) -> tuple[np.ndarray, Outcome]:
        """A step with no restarts and no observation. Returns the action really applied, too."""
        if not self._streams.source:
            raise ResetNeeded("Cannot call env.step() before calling env.reset()")
        action = self._applied(np.asarray(actions, np.float32))
        self.controls = self.cockpit.controls(action)
        delay = (self._mean_delay + self._streams.uniform()).astype(int)
        now = self.simulator.advance(self.controls, self.cockpit.ticks, self.cockpit.briefing.shift_points, delay)
        now = with_noise(now, self._streams) if self._noisy else now
        outcome = self.task.judge(
            self.sensors, now, action, self._previous_action, self.simulator.lost | self._waiting, self._rivals
        )
        self.task.progress.steps -= np.count_nonzero(self._waiting)
        self.task.learn_from(outcome, now)
        self.sensors = self.stepped_sensors = now
        self._previous_action = action.copy()
        self._returns += outcome.terms
        return action, outcome

    def observe(self, before: Sensors) -> np.ndarray:
        """After `drive`, given the sensors from before it."""
        self._observation = self.cockpit.observe(self.sensors, before, self._previous_action, self._observation)
        return self._observation.copy()

    @property
    def observation(self) -> np.ndarray:
        """The newest."""
        return self._observation.copy()

    def render(self) -> tuple[np.ndarray, ...] | None:
        if self.render_mode is None:
            return None
        places = zip(self.sensors.distFromStart, self.sensors.trackPos, self.sensors.angle, strict=True)
        return tuple(self._view.frame(*place) for place in places)

    @cached_property
    def _view(self) -> "TopView":
        from torcs_rl.world.drawing import TopView  # matplotlib takes a second to import

        return TopView(self.task.track, self.task.car)

    def close_extras(self, **_kwargs: Any) -> None:
        self.simulator.close()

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
        self.factors = {name: values.copy() for name, values in state.get("factors", {}).items()}
        return True

    def _applied(self, actions: np.ndarray) -> np.ndarray:
        if actions.shape != self._previous_action.shape:
            raise ValueError(f"Expected actions of shape {self._previous_action.shape}, got {actions.shape}.")
        applied = actions.clip(-1, 1)
        applied[applied != applied] = 0  # NaN
        return applied

    def _observe_and_restart(self, before: Sensors, restarting: np.ndarray) -> np.ndarray:
        """Returns every car's observation from before the restarts."""
        last, cars = self.observe(before), restarting.nonzero()[0]
        if len(cars):
            self._restart(cars, {})
            self._observation[cars] = self._first_observation(cars)
        return last

    def _first_observation(self, cars: np.ndarray) -> np.ndarray:
        first = Sensors(self.sensors.rows[cars])
        return self.cockpit.observe(first, first, self._previous_action[cars])

    def _restart(self, cars: np.ndarray, chosen: Mapping[str, np.ndarray]) -> None:
        rngs = self._streams.new_episodes(cars)
        fresh, factors = self._start(cars, rngs, chosen)
        if self._noisy:
            clean, fresh = fresh.rows, Sensors(self.sensors.rows.copy())
            for car, rng in zip(cars, rngs, strict=True):
                fresh.rows[car] = with_noise(Sensors(clean[[car]]), rng).rows
        self.sensors = fresh
        self.task.begin(cars, fresh)
        for name, values in factors.items():
            self.factors[name][cars] = values
        for car, rng in zip(cars.tolist(), rngs, strict=True):  # few, for which NumPy's indexing would cost more
            self._previous_action[car] = self._returns[:, car] = self._waiting[car] = 0
            self._spawned_at[car] = fresh.distFromStart[car]
            # A quarter of the episodes are never late, a quarter always, and the rest now and then.
            self._mean_delay[car] = self.cockpit.outputs.max_delay * min(max(2 * rng.random() - 0.5, 0), 1)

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
        }
