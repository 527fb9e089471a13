"""This is the Gymnasium vector env."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from torcs_rl.driver.signals import Sensors
from torcs_rl.envs.car_states import CarStates, put_states, states_of
from torcs_rl.envs.core import CoreStep, Disturbances, EnvCore, Lineup, sources_for
from torcs_rl.envs.infos import Texts, masked, row_of
from torcs_rl.envs.parts import Part
from torcs_rl.envs.spaces import as_dict, dict_space_of, observation_of, spaces_of
from torcs_rl.task.reset_options import read_options
from torcs_rl.task.task import Outcome

__all__ = ["TorcsVectorEnv"]


class TorcsVectorEnv(EnvCore, VectorEnv):
    """`gymnasium.make_vec` makes this env. By default a car whose episode ends restarts in the same step.

    `info` holds the `action` really applied and the `reward_terms` by name. When an episode has ended, it also
    holds `final_obs` and, in `final_info`, its `end`, `return`, `distance`, `lap_time` and more. In the other
    autoreset modes those figures are in `info` itself. With several `laps`, `lap_time` is the fastest, `total_time`
    is their sum, and `info` has `last_lap_time` whenever a lap is complete.

    If asked for, `info` has the `costs` by name, the pose `x`, `y` and `yaw` at which the step ended, and the
    `critic_features`. Those go with the returned observation, and `final_critic_features` with `final_obs`.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": ["rgb_array"]}  # noqa: RUF012
    #: This is what a checkpoint holds beside a policy for this env.
    origin: Mapping[str, Any]
    #: This seeds the first reset, unless that reset has a seed of its own.
    first_seed: int | None
    #: This names each car's track.
    tracks: list[str]
    #: This names each car's model.
    cars: list[str]

    def __init__(
        self,
        lineup: Lineup,
        disturbances: Disturbances,
        origin: Mapping[str, Any],
        first_seed: int | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode = AutoresetMode.SAME_STEP,
        gives_pose: bool = False,
    ) -> None:
        super().__init__(lineup, disturbances)
        self.origin, self.first_seed, self._gives_pose = origin, first_seed, gives_pose
        self.render_mode, self.autoreset_mode = render_mode, autoreset_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt, "autoreset_mode": autoreset_mode}
        self.tracks = [self.parts[number].track_name for number in self.part_of.tolist()]
        self.cars = [self.parts[number].car_name for number in self.part_of.tolist()]
        rows, self.single_action_space = spaces_of(self.cockpit)
        self.single_observation_space = dict_space_of(self.cockpit) if self.cockpit.picture_size else rows
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict]:
        """A seed for all cars also starts curricula and adaptive spawns afresh, so that it fixes what follows."""
        cars, chosen = read_options(options or {}, self.task.lap_lengths)
        if not self.has_started and len(cars) < self.num_envs:
            raise ResetNeeded("The first reset must be of all cars, with no reset_mask.")
        seed = self.first_seed if seed is None and not self.has_started else seed
        for_all = int(seed) if isinstance(seed, int | np.integer) else None
        super().reset(seed=for_all)
        if len(self.parts) == 1:
            self.seed_parts([self.np_random], cars)
        elif for_all is not None or not self.has_started:
            self.seed_parts(sources_for(len(self.parts), for_all), cars)
        if isinstance(seed, Sequence | np.ndarray):
            self.streams.seed_each(cars, seed)
        if seed is not None and len(cars) == self.num_envs:
            self.start_afresh()
        Texts.exempt()
        self.restart(cars, chosen)
        return self.observation, masked(self.state_info(), np.ones(self.num_envs, bool))

    def step(self, actions: np.ndarray) -> tuple[Any, np.ndarray, np.ndarray, np.ndarray, dict]:
        """Gives each car's observation, reward, `terminated` and `truncated`, and one `info` for all."""
        if self.autoreset_mode is AutoresetMode.DISABLED and self.waiting.any():
            raise ResetNeeded(f"The cars {np.flatnonzero(self.waiting).tolist()} need a reset before the next step.")
        action, outcome, driving, ended, final, summary = self.advance(actions)
        info = masked(self.step_info(action, outcome), driving)
        if self.task.laps > 1 and np.any(lapped := outcome.last_lap_time > 0):
            info |= masked({"last_lap_time": outcome.last_lap_time}, lapped)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            info |= masked(self._final_info(final, summary), ended) if summary else {}
            pose = self._pose()
            self.restart(ended.nonzero()[0])
        else:
            self.restart(np.flatnonzero(~driving))
            info, self.waiting, pose = info | masked(summary, ended), ended.copy(), {}
        if self._gives_pose or self.critic_features.size:
            info |= masked(self.state_info() | pose, np.ones(self.num_envs, bool))
        return self.observation, outcome.reward, outcome.terminated, ended ^ outcome.terminated, info

    def step_info(self, action: np.ndarray, outcome: Outcome) -> dict[str, Any]:
        """Gives what `info` tells of a step of `drive`."""
        info = {"action": action, "reward_terms": dict(zip(self.task.reward_names, outcome.terms, strict=True))}
        if len(outcome.costs):
            info["costs"] = dict(zip(self.task.cost_names, outcome.costs, strict=True))
        return info

    def state_info(self) -> dict[str, Any]:
        """Gives what `info` tells of each car's present state, beside its observation."""
        return self._pose() | ({"critic_features": self.critic_features.copy()} if self.critic_features.size else {})

    def car_infos(self, step: CoreStep, cars: Iterable[int]) -> list[dict[str, Any]]:
        """Gives an `info` for each of these cars, as the env of one car has it."""
        figures, infos = self.step_info(step.action, step.outcome) | self.state_info(), []
        for car in cars:
            infos.append(row_of(figures, car) | (row_of(step.summary, car) if step.ended[car] else {}))
            if self.task.laps > 1 and step.outcome.last_lap_time[car] > 0:
                infos[-1]["last_lap_time"] = step.outcome.last_lap_time.item(car)
        return infos

    @property
    def observation(self) -> Any:
        """This is the newest observation of every car."""
        return as_dict(self.cockpit, self._observation) if self.cockpit.picture_size else self._observation.copy()

    def get_state(self, cars: Any = None) -> CarStates:
        """Gives all that these cars' next steps depend on, with their opponents and their random numbers.

        `cars` are indices, by default all.
        """
        return states_of(self, cars)

    def set_state(self, state: CarStates, cars: Any = None) -> Any:
        """Puts each state into one of the `cars`, or one state into them all. Returns every car's observation.

        A state fits a car of any env with the same track, car, opponents, observation and action. Curricula and
        adaptive spawns belong to the env, and stay as they are.
        """
        put_states(self, state, cars)
        return self.observation

    def state_dict(self) -> dict[str, Any]:
        """Gives the state of the whole env, with its curricula, as plain data."""
        states = self.part_states()
        return states[0] if len(states) == 1 else {"parts": states}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        """Returns whether the episodes go on. If not, the simulator could not be saved, and `reset` must follow."""
        goes_on = self.load_part_states(state.get("parts", [state]))
        self.np_random = self.parts[0].rng
        return goes_on

    def render(self) -> tuple[np.ndarray, ...] | None:
        """Gives a picture of each car."""
        if self.render_mode is None:
            return None
        view = self.parts[0].view
        if self.cockpit.picture_size and (not view or view.view == "road"):
            return tuple(self.observation["image"])
        return tuple(frame for part, now in self._with_parts(self.sensors) for frame in part.frames(now))

    def close_extras(self, **_kwargs: Any) -> None:
        """Ends every TORCS and every script that the env has started. `close` calls it."""
        for fleet in self.fleets:
            fleet.simulator.close()

    def _final_info(self, observation: Any, summary: dict[str, Any]) -> dict[str, Any]:
        if self.cockpit.picture_size:  # Gymnasium has dictionaries by car
            observation = np.array([observation_of(observation, car) for car in range(self.num_envs)])
        info = {"final_obs": observation, "final_info": summary}
        return info | ({"final_critic_features": self.critic_features.copy()} if self.critic_features.size else {})

    def _pose(self) -> dict[str, np.ndarray]:
        if not self._gives_pose:
            return {}
        poses = np.hstack([part.pose(now) for part, now in self._with_parts(self.true_sensors)])
        return dict(zip(("x", "y", "yaw"), poses, strict=True))

    def _with_parts(self, sensors: Sensors) -> list[tuple[Part, Sensors]]:
        return [(part, sensors.of(part.cars)) for part in self.parts]
