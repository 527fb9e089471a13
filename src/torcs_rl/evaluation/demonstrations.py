"""Records any driver's decisions, and turns them into the steps of any env."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from torcs_rl.builders.cockpits import build_cockpit, build_task
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import World
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.cockpit import Cockpit, nearest_choices
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.traffic import Traffic
from torcs_rl.evaluation.loop import dismiss, end_of
from torcs_rl.sim.settings import SimSettings
from torcs_rl.task.step import Rivals

_TRIED_ACTIONS = np.linspace(-1, 1, 401, dtype=np.float32)
_PEDALS_AND_STEERING = [0, 1, 4]  # of `Controls`


class Demonstration(NamedTuple):
    """One run. It holds SCR's own numbers, so that it serves any observation, action mapping and reward."""

    sensors: np.ndarray  # at each decision, and at the end
    controls: np.ndarray  # as applied, with any noise
    intended: np.ndarray  # the driver's own
    ray_angles: tuple[float, ...]
    actions: np.ndarray | None = None  # as applied, where they are known exactly
    rivals: Sequence[Rivals] = ()  # for each decision, in traffic


class DemonstratedEpisode(NamedTuple):
    observations: np.ndarray  # one more than of the others
    actions: np.ndarray
    intended: np.ndarray  # actions to clone. With noise they show the way back to the line (Laskey et al., 2017)
    rewards: np.ndarray
    terminated: np.ndarray


class Demonstrator:
    """A `Driver` around another. At each of the cockpit's decisions it takes notes, and draws noise for the action.

    `is_own` says that the driver is a `Pilot` with this very cockpit. In `traffic` it notes the other cars too.
    """

    def __init__(
        self,
        driver: Driver,
        cockpit: Cockpit,
        noise: float,
        seed: int,
        is_own: bool = False,
        traffic: Traffic | None = None,
    ) -> None:
        self._driver, self._cockpit, self._noise, self._is_own = driver, cockpit, noise, is_own
        self._rng, self._ticks_to_decision, self._offset = np.random.default_rng(seed), 0, Controls(1).rows
        self._sensors: list[np.ndarray] = []
        self._decisions: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        self._traffic, self._rivals = traffic, list[list[Rivals]]()  # for each decision, those of its ticks

    @property
    def end(self) -> str:
        return end_of(self._driver)

    def reset(self) -> None:
        self._driver.reset()

    def answer(self, sensors: Sensors, missed_ticks: int = 0) -> Controls:
        own = self._driver.answer(sensors, missed_ticks).rows
        self._note_rivals()
        self._ticks_to_decision -= 1 + missed_ticks
        if sensors.curLapTime[0] < 0:
            self._ticks_to_decision = 0
        elif self._ticks_to_decision <= 0:
            self._ticks_to_decision, action = self._cockpit.ticks, self._disturb(own)
            self._sensors.append(sensors.rows[0].copy())
            self._decisions.append(((own + self._offset)[0], own[0].copy(), action[0]))
            self._rivals.append([])
        return Controls(own + self._offset)

    def leave(self, last: Sensors | None) -> None:
        dismiss(self._driver, last)
        if last:
            self._sensors.append(last.rows[0].copy())
            self._note_rivals()

    def demonstration(self, ray_angles: tuple[float, ...]) -> Demonstration | None:
        """None if the run has ended before the green light."""
        if not self._decisions:
            return None
        controls, intended, actions = map(np.array, zip(*self._decisions, strict=True))
        rivals = [_over_a_decision(ticks) for ticks in self._rivals if ticks]
        exact = actions if self._is_own else None
        return Demonstration(np.array(self._sensors), controls, intended, ray_angles, exact, rivals)

    def _note_rivals(self) -> None:
        if self._traffic and self._rivals:
            self._rivals[-1].append(self._traffic.rivals)

    def _disturb(self, controls: np.ndarray) -> np.ndarray:
        cockpit = self._cockpit
        if not (self._is_own or self._noise):
            return np.zeros((1, 0))
        action = (
            self._driver.action if self._is_own and isinstance(self._driver, Pilot) else actions_for(cockpit, controls)
        )
        noise = self._rng.normal(0, self._noise, action.shape)
        noise[:, -1] *= not cockpit.outputs.shifts
        applied = _on_the_grid(cockpit, np.clip(action + noise, -1, 1).astype(np.float32))
        self._offset = cockpit.controls(applied).rows - cockpit.controls(action).rows
        return applied


def _over_a_decision(ticks: Sequence[Rivals]) -> Rivals:
    return ticks[-1]._replace(
        gaps_before=ticks[0].gaps_before, touched=np.any([each.touched for each in ticks], axis=0)
    )


def actions_for(cockpit: Cockpit, controls: np.ndarray) -> np.ndarray:
    """Those that come nearest to these rows of `Controls`. Of several that are as near, it takes the middle one."""
    wanted = np.clip(np.nan_to_num(controls[:, _PEDALS_AND_STEERING]), [0, 0, -1], 1)
    actions = np.zeros((len(controls), cockpit.action_size), np.float32)
    for column in range(cockpit.action_size - cockpit.outputs.shifts):
        tried = actions.repeat(len(_TRIED_ACTIONS), axis=0)
        tried[:, column] = np.tile(_TRIED_ACTIONS, len(actions))
        given = cockpit.controls(tried).rows[:, _PEDALS_AND_STEERING].reshape(len(actions), len(_TRIED_ACTIONS), -1)
        errors = np.square(given - wanted[:, None].astype(float)).sum(axis=2)
        nearest = errors <= errors.min(axis=1, keepdims=True) + 1e-12
        actions[:, column] = nearest @ _TRIED_ACTIONS / nearest.sum(axis=1)
    if cockpit.outputs.shifts:
        gears = len(cockpit.briefing.shift_points)
        actions[:, -1] = (2 * np.clip(Controls(controls).gear, 1, gears) - 1) / gears - 1
    return _on_the_grid(cockpit, actions)


def _on_the_grid(cockpit: Cockpit, actions: np.ndarray) -> np.ndarray:
    return actions if cockpit.choices is None else cockpit.choices[nearest_choices(cockpit.choices, actions)]


def episode_of(run: Demonstration, config: TrainConfig, world: World) -> DemonstratedEpisode:
    """As the config's env would have seen and paid it. A termination is marked, and the steps after it are kept."""
    cockpit, task = build_cockpit(config, world), build_task(config, world, 1)
    rows = (
        run.sensors if list(run.ray_angles) == cockpit.ray_angles else _with_rays(run.sensors, cockpit, config, world)
    )
    actions = actions_for(cockpit, run.controls) if run.actions is None else run.actions
    now, previous = Sensors(rows[:1]), np.zeros_like(actions[:1])
    observations, rewards, terminated = [cockpit.observe(now, now, previous)], [], []
    task.begin(np.arange(1), now)
    others = run.rivals or [Rivals.none(1)] * len(actions)
    for row, action, rivals in zip(rows[1:, None], actions[:, None], others, strict=True):
        before, now = now, Sensors(row)
        outcome = task.judge(before, now, action, previous, np.zeros(1, bool), rivals)
        observations.append(cockpit.observe(now, before, previous := action, observations[-1]))
        rewards.append(outcome.reward.item())
        terminated.append(outcome.terminated.item())
    intended = actions_for(cockpit, run.intended)
    return DemonstratedEpisode(np.concatenate(observations), actions, intended, np.array(rewards), np.array(terminated))


def _with_rays(rows: np.ndarray, cockpit: Cockpit, config: TrainConfig, world: World) -> np.ndarray:
    """The driver had other ray angles, so ours are cast from each of its poses."""
    sensors, track, alone = Sensors(rows.copy()), world.track, replace(world, other_cars=())
    x, y, direction = track.pose(sensors.distFromStart, sensors.trackPos * track.width / 2)
    simulator = build_simulator(replace(config, sim=SimSettings()), alone, len(rows), cockpit.ray_angles, False)
    with closing(simulator):
        sensors.track[:] = simulator.place(x, y, direction - sensors.angle, sensors.distFromStart).track  # type: ignore[attr-defined]
    return sensors.rows
