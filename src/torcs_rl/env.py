"""The Gymnasium vector env, and the single env as a batch of one."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit
from torcs_rl.driver.signals import TICK_S, Sensors
from torcs_rl.sim.base import Simulator, Spawns
from torcs_rl.sim.noise import with_noise
from torcs_rl.task.task import Outcome, Task

if TYPE_CHECKING:
    from torcs_rl.drawing import Camera


class TorcsVectorEnv(VectorEnv):
    """A car whose episode ends restarts in the same step.

    `info` holds the `action` really applied and the `reward_terms` by name. When an episode has ended, it also
    holds `final_obs` and, in `final_info`, its `end`, `return`, `distance`, `lap_time` and more.
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(
        self, simulator: Simulator, cockpit: Cockpit, task: Task, render_mode: str | None = None, noisy: bool = False
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(
                f'render_mode is "rgb_array" or None, not {render_mode!r}. sim.window=true shows TORCS itself.'
            )
        simulator.check_spawns(Spawns(*task.sample_spawns()))
        self.simulator, self.cockpit, self.task, self._noisy = simulator, cockpit, task, noisy
        self.num_envs = count = len(task.counts)
        self.dt = cockpit.ticks * TICK_S
        self.render_mode, self.metadata = render_mode, self.metadata | {"render_fps": 1 / self.dt}
        self.single_observation_space = Box(-OBSERVATION_LIMIT, OBSERVATION_LIMIT, (cockpit.observation_size,))
        self.single_action_space = Box(-1.0, 1.0, (cockpit.action_size,))
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self.sensors = Sensors(count)  # the newest
        self.stepped_sensors = self.sensors  # at the end of the last step, before any restart
        self.controls = cockpit.controls(np.zeros((count, cockpit.action_size)))  # of the last step
        self._previous_action = np.zeros((count, cockpit.action_size), np.float32)
        self._returns = np.zeros((len(task.reward_names), count))
        self._spawned_at = np.zeros(count)
        self._mean_delay = np.zeros(count)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self._restart(np.arange(self.num_envs))
        return self.cockpit.observe(self.sensors, self.sensors, self._previous_action), {}

    def step(self, actions: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, dict]:
        before = self.sensors
        action, outcome = self.drive(actions)
        now, ended = self.sensors, outcome.ended
        terms = dict(zip(self.task.reward_names, outcome.terms, strict=True))
        info = _masked({"action": action, "reward_terms": terms}, np.ones(self.num_envs, bool))
        if ended.any():
            summary, cars = self.summary(outcome), np.flatnonzero(ended)
            self._restart(cars)
            # The last and the first observations in one pass, which costs half as much as two.
            first = self.sensors.rows[cars]
            both = self.cockpit.observe(
                Sensors(np.concatenate([now.rows, first])),
                Sensors(np.concatenate([before.rows, first])),
                np.concatenate([action, self._previous_action[cars]]),
            )
            observation = both[: self.num_envs].copy()
            observation[cars] = both[self.num_envs :]
            info |= _masked({"final_obs": both[: self.num_envs], "final_info": summary}, ended)
        else:
            observation = self.cockpit.observe(now, before, action)
        return observation, outcome.reward, outcome.terminated, ended ^ outcome.terminated, info

    def drive(self, actions: np.ndarray) -> tuple[np.ndarray, Outcome]:
        """A step with no restarts and no observation. Returns the action really applied, too."""
        action = self._applied(np.asarray(actions, np.float32))
        self.controls = self.cockpit.controls(action)
        delay = (self._mean_delay + self.np_random.random(self.num_envs)).astype(int)
        now = self.simulator.advance(self.controls, self.cockpit.ticks, self.cockpit.briefing.shift_points, delay)
        now = with_noise(now, self.np_random) if self._noisy else now
        outcome = self.task.judge(self.sensors, now, action, self._previous_action, self.simulator.lost)
        self.task.learn_from(outcome, now)
        self.sensors = self.stepped_sensors = now
        self._previous_action = action.copy()
        self._returns += outcome.terms
        return action, outcome

    def render(self) -> tuple[np.ndarray, ...] | None:
        if self.render_mode is None:
            return None
        places = zip(self.sensors.distFromStart, self.sensors.trackPos, self.sensors.angle, strict=True)
        return tuple(self._camera.frame(*place) for place in places)

    @cached_property
    def _camera(self) -> "Camera":
        from torcs_rl.drawing import Camera  # matplotlib takes a second to import

        return Camera(self.task.track, self.task.car)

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
        }

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        """Whether the episodes go on. If not, the simulator could not be saved, and `reset` must follow."""
        self.task.load_state_dict(state["task"])
        self.np_random.bit_generator.state = state["rng"]
        if state["simulator"] is None:
            return False
        self.simulator.load_state_dict(state["simulator"])
        self.sensors = Sensors(state["sensors"].copy())
        self._previous_action[:], self._returns[:] = state["previous_action"], state["returns"]
        self._spawned_at[:], self._mean_delay[:] = state["spawned_at"], state["mean_delay"]
        return True

    def _applied(self, actions: np.ndarray) -> np.ndarray:
        if actions.shape != self._previous_action.shape:
            raise ValueError(f"Expected actions of shape {self._previous_action.shape}, got {actions.shape}.")
        action = np.minimum(np.maximum(np.where(np.isnan(actions), 0, actions), -1), 1)
        brake = self.cockpit.action.get("warmup_brake")
        if brake and self.task.progress.steps < brake["steps"]:
            action[self.sensors.speedX > brake["above_kmh"], 1:] = brake["pedals"]
        return action

    def _restart(self, cars: np.ndarray) -> None:
        distance, track_pos, speed = self.task.spawn(len(cars), self.np_random)
        spawns = Spawns(distance, track_pos, speed, self.np_random)
        self.sensors = self.simulator.reset(cars, spawns, self.cockpit.briefing.shift_points)
        if self._noisy:
            self.sensors = with_noise(self.sensors, self.np_random)
        self.task.begin(cars, self.sensors)
        self._previous_action[cars] = self._returns[:, cars] = 0
        self._spawned_at[cars] = self.sensors.distFromStart[cars]
        # A quarter of the episodes are never late, a quarter always, and the rest now and then.
        share = np.minimum(np.maximum(self.np_random.uniform(-0.5, 1.5, len(cars)), 0), 1)
        self._mean_delay[cars] = self.cockpit.action["max_delay"] * share

    def summary(self, outcome: Outcome) -> dict[str, Any]:
        return {
            "end": np.array(self.task.end_names)[outcome.causes.argmax(axis=0)],
            "return": self._returns.sum(axis=0),
            "distance": self.sensors.distRaced.copy(),
            "lap_time": outcome.lap_time,
            "decisions": self.task.counts.copy(),
            "damage": self.sensors.damage.copy(),
            "spawned_at": self._spawned_at.copy(),
            "ended_at": self.sensors.distFromStart.copy(),
            "end_track_pos": self.sensors.trackPos.copy(),
            "term_returns": dict(zip(self.task.reward_names, self._returns.copy(), strict=True)),
        }


def _masked(info: dict[str, Any], mask: np.ndarray) -> dict[str, Any]:
    """Gymnasium's layout: beside each key, `_key` says which envs have a value."""
    values = {key: _masked(value, mask) if isinstance(value, dict) else value for key, value in info.items()}
    return values | {f"_{key}": mask for key in info}


def row_of(summary: dict[str, Any], car: int) -> dict[str, Any]:
    """One car's part of `final_info`, as Python's own numbers and strings, with None for NaN."""
    values = {
        key: row_of(column, car) if isinstance(column, dict) else column.item(car)
        for key, column in summary.items()
        if not (key.startswith("_") and key[1:] in summary)
    }
    return {key: value if value == value else None for key, value in values.items()}


class TorcsEnv(gymnasium.Env):
    """When an episode ends, its summary is in `info` itself."""

    metadata = {"render_modes": ["rgb_array"]}  # noqa: RUF012

    def __init__(self, batch: TorcsVectorEnv) -> None:
        self.batch = batch
        self.dt, self.render_mode = batch.dt, batch.render_mode
        self.metadata = self.metadata | {"render_fps": 1 / self.dt}
        self.observation_space, self.action_space = batch.single_observation_space, batch.single_action_space

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self.batch.np_random = self.np_random
        return self.batch.reset()[0][0], {}

    def step(self, action: np.ndarray) -> tuple[np.ndarray, float, bool, bool, dict]:
        batch, before = self.batch, self.batch.sensors
        applied, outcome = batch.drive(np.asarray(action)[None])
        terms = dict(zip(batch.task.reward_names, outcome.terms[:, 0].tolist(), strict=True))
        info = {"action": applied[0], "reward_terms": terms}
        ended, terminated = outcome.ended.item(), outcome.terminated.item()
        if ended:
            info |= row_of(batch.summary(outcome), 0)
        observation = batch.cockpit.observe(batch.sensors, before, applied)[0]
        return observation, outcome.reward.item(), terminated, ended and not terminated, info

    def render(self) -> Any:
        frames = self.batch.render()
        return frames and frames[0]

    def close(self) -> None:
        self.batch.close()
