"""The one env. Gymnasium, PettingZoo and the trainer are views of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import ResetNeeded

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.critic_view import CriticView
from torcs_rl.envs.fleets import Chosen, Fleet
from torcs_rl.envs.fused.fused_cockpit import cockpit_for
from torcs_rl.envs.infos import Texts
from torcs_rl.envs.revisited import WarmUpBrake
from torcs_rl.envs.spaces import choice_numbers
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.random_streams import RandomStreams
from torcs_rl.sim.settings import Randomisation
from torcs_rl.task.step import Rivals
from torcs_rl.task.task import Outcome, Task


class Lineup(NamedTuple):
    """What an env is made of. The last three are for all of its cars."""

    fleets: Sequence[Fleet]
    cockpit: Cockpit
    task: Task
    critic_view: CriticView


@dataclass(frozen=True)
class Disturbances:
    """What the env does to its cars, beside late answers."""

    noisy_share: float  # of the cars
    randomisation: Randomisation
    brake: WarmUpBrake | None


class CoreStep(NamedTuple):
    """One decision of every car, before any restart."""

    action: np.ndarray  # as really applied
    outcome: Outcome
    driving: np.ndarray  # the cars that were not waiting for a reset
    ended: np.ndarray  # those of them whose episode ends here
    observation: Any
    summary: dict[str, Any]  # of each car's episode. It is empty if none has ended


class Share(NamedTuple):
    """Those of some cars that are in one fleet."""

    number: int  # of the fleet
    where: np.ndarray  # in the list of cars
    own: np.ndarray  # as the fleet counts them


class EnvCore:
    """All cars stand in one batch, part after part. A lone car is a race of one, and one track is a list of one.

    Every array here has a row for each car. Only the simulators go by fleet, and `simulator` is that of the first.
    """

    def __init__(self, lineup: Lineup, disturbances: Disturbances) -> None:
        (self.fleets, self.cockpit, self.task, self._critic_view), self._disturbances = lineup, disturbances
        self.parts, self.simulator = [part for fleet in self.fleets for part in fleet.parts], self.fleets[0].simulator
        self.num_envs = count = self.parts[-1].cars.stop
        self.part_of = self.task.course_of  # for each car, as is the next
        self._fleet_of = np.searchsorted([fleet.cars.stop for fleet in self.fleets], np.arange(count), side="right")
        self._observer = cockpit_for(self.cockpit, self.part_of)
        self.dt, self.has_started = self.cockpit.ticks * TICK_S, False
        self.sensors = self.true_sensors = self._true_before = Sensors(count)  # the newest; and without noise
        self.controls = Controls(count)  # of the last step, as are the next
        self._rivals: Rivals | None = None
        self.factors = {name: np.ones(count) for name in disturbances.randomisation.ranges}  # of each car's episode
        self.critic_features = np.zeros((count, self._critic_view.size), np.float32)  # the newest
        self.waiting = np.ones(count, bool)  # for a reset
        self._is_noisy = np.diff(np.ceil(np.arange(count + 1) * disturbances.noisy_share)) > 0  # evenly spread
        self.streams = RandomStreams(count)
        self._observation = np.zeros((count, self.cockpit.observation_size), np.float32)
        self._previous_action = np.zeros((count, self.cockpit.action_size), np.float32)
        self._returns = np.zeros((len(self.task.reward_names), count))
        self._cost_sums = np.zeros((len(self.task.cost_names), count))
        self._spawned_at, self._mean_delay = np.zeros(count), np.zeros(count)
        self._end_names = np.array(self.task.end_names).view(Texts)

    @property
    def observation(self) -> Any:
        """The newest observation of every car."""
        return self._observation.copy()

    def seed_parts(self, sources: Sequence[np.random.Generator], cars: np.ndarray) -> None:
        """Each part whose source is a new one seeds those of its cars from it."""
        for number, part in enumerate(self.parts):
            if sources[number] is not part.rng and len(own := cars[self.part_of[cars] == number]):
                part.rng = sources[number]
                self.streams.seed(own, part.rng)
        self.has_started = True

    def start_afresh(self) -> None:
        """Curricula and adaptive spawns forget the episodes so far."""
        for part in self.parts:
            part.course.start_afresh()

    def advance(self, actions: np.ndarray) -> CoreStep:
        """No car restarts. The view decides when one does."""
        before, driving = self.sensors, ~self.waiting
        action, outcome = self.drive(actions)
        ended = outcome.ended & driving
        summary = self.summary(outcome) if np.count_nonzero(ended) else {}
        return CoreStep(action, outcome, driving, ended, self.observe(before), summary)

    def drive(self, actions: np.ndarray) -> tuple[np.ndarray, Outcome]:
        """Takes a step with no restarts and no observation. Returns the action really applied, and the outcome."""
        self.require_start("step")
        choices, fleets, before = self.cockpit.choices, self.fleets, self.sensors
        numbers = None if choices is None else choice_numbers(actions, self.num_envs, len(choices))
        action = self._applied(np.asarray(actions if choices is None else choices[numbers], np.float32))
        self.controls = controls = self._command(action)
        delay, ticks = (self._mean_delay + self.streams.uniform()).astype(int), self.cockpit.ticks
        advanced = [
            fleet.simulator.advance(Controls(controls.rows[fleet.cars]), ticks, fleet.gear_rule, delay[fleet.cars])
            for fleet in fleets
        ]
        self._true_before, self.true_sensors = self.true_sensors, self._joined(advanced)
        self.sensors = self._with_noise(self.true_sensors) if self._disturbances.noisy_share else self.true_sensors
        lost = _stacked([fleet.simulator.lost for fleet in fleets]) | self.waiting
        gaps, self._rivals = _stacked([fleet.simulator.floor_gap for fleet in fleets]), fleets[0].rivals
        if self._rivals and len(fleets) > 1:
            self._rivals = Rivals(*map(np.concatenate, zip(*(fleet.rivals or () for fleet in fleets), strict=True)))
        outcome = self.task.judge(before, self.sensors, action, self._previous_action, lost, self._rivals, gaps)
        self.task.learn_from(outcome, self.sensors, self.waiting)
        self._previous_action = action.copy()
        self._returns += outcome.terms
        if len(outcome.costs):
            self._cost_sums += outcome.costs
        return action if numbers is None else numbers, outcome

    def observe(self, before: Sensors) -> Any:
        """Works out the observation after `drive`, given the sensors from before it."""
        self._observation = self._observer.observe(self.sensors, before, self._previous_action, self._observation)
        if self.critic_features.size:
            self.critic_features = self._for_the_critic(self.true_sensors, self._true_before, slice(None))
        return self.observation

    def summary(self, outcome: Outcome) -> dict[str, Any]:
        """Gives the figures of each car's episode so far, as `final_info` has them."""
        summary = {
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
        if self.task.cost_names:
            summary["cost_sums"] = dict(zip(self.task.cost_names, self._cost_sums.copy(), strict=True))
        return summary

    def restart(self, cars: np.ndarray, chosen: Chosen | None = None) -> None:
        """These cars begin new episodes."""
        if not len(cars):
            return
        rngs, fleets = self.streams.new_episodes(cars), self.fleets
        true = [self.true_sensors.of(fleet.cars) for fleet in fleets]
        for number, where, own in self.shares(cars):
            given = (
                [rngs[index] for index in where.tolist()],
                {key: each[where] for key, each in (chosen or {}).items()},
            )
            true[number], factors = fleets[number].start(own, *given, self._disturbances.randomisation)
            for name, values in factors.items():
                self.factors[name][cars[where]] = values
        self.true_sensors = fresh = self._joined(true)
        if self._disturbances.noisy_share:
            fresh = Sensors(self.sensors.rows.copy(), fresh.camera)
            for car, rng in zip(cars, rngs, strict=True):
                first = Sensors(self.true_sensors.rows[[car]])
                fresh.rows[car] = (with_noise(first, rng) if self._is_noisy[car] else first).rows
        self.sensors = fresh
        for car, rng in zip(cars.tolist(), rngs, strict=True):  # few, for which NumPy's indexing would cost more
            self._previous_action[car] = self._returns[:, car] = self._cost_sums[:, car] = self.waiting[car] = 0
            self._spawned_at[car] = fresh.distFromStart[car]
            # A quarter of the episodes are never late, a quarter always, and the rest now and then.
            self._mean_delay[car] = self.cockpit.outputs.max_delay * min(max(2 * rng.random() - 0.5, 0), 1)
        self._observe_first(cars)

    def retire(self, cars: np.ndarray) -> None:
        """These cars leave the track, until their next reset."""
        for number, _, own in self.shares(cars):
            self.fleets[number].remove(own)
        self.waiting[cars] = True

    def require_start(self, method: str) -> None:
        if not self.has_started:
            raise ResetNeeded(f"Cannot call env.{method}() before calling env.reset()")

    def shares(self, cars: np.ndarray) -> Iterator[Share]:
        if len(self.fleets) == 1:
            yield Share(0, np.arange(len(cars)), cars)
            return
        numbers = self._fleet_of[cars]
        for number in np.unique(numbers).tolist():
            where = np.flatnonzero(numbers == number)
            yield Share(number, where, cars[where] - self.fleets[number].cars.start)

    def per_car(self) -> dict[str, np.ndarray]:
        """Its own arrays that a step depends on, to read or to write in place."""
        return {
            **{"sensors": self.sensors.rows, "true_sensors": self.true_sensors.rows, "waiting": self.waiting},
            **{"observation": self._observation, "critic_features": self.critic_features},
            **{"previous_action": self._previous_action, "spawned_at": self._spawned_at},
            **{"mean_delay": self._mean_delay, "episodes": self.streams.episodes, "counters": self.streams.counters},
            **{f"reward.{name}": sums for name, sums in zip(self.task.reward_names, self._returns, strict=True)},
            **{f"cost.{name}": sums for name, sums in zip(self.task.cost_names, self._cost_sums, strict=True)},
            **self.factors,
        }

    def copy_sensors(self) -> None:
        """Before they are written to, since a caller may hold the old ones."""
        self.sensors, self.true_sensors = Sensors(self.sensors.rows.copy()), Sensors(self.true_sensors.rows.copy())

    def part_states(self) -> list[dict[str, Any]]:
        """As a checkpoint holds them."""
        simulators = (state for fleet in self.fleets for state in fleet.simulator_states())
        return [
            {
                "simulator": simulator,
                "task": self.task.state_dict(part.course),
                "rng": part.rng.bit_generator.state,
                "luck": self.streams.state_dict(part.cars),  # the key is format 3's
                "factors": {name: values[part.cars].copy() for name, values in self.factors.items()},
                **{name: array.copy() for name, array in self._saved_arrays(part.cars).items()},
            }
            for part, simulator in zip(self.parts, simulators, strict=True)
        ]

    def load_part_states(self, states: Sequence[dict[str, Any]]) -> bool:
        """Whether the episodes go on. If not, a simulator could not be saved, and a restart must follow."""
        if (cars := [len(state["sensors"]) for state in states]) != [part.num_envs for part in self.parts]:
            raise ValueError(
                f"This state is of an env with num_envs={sum(cars)}, not {self.num_envs}, or other tracks."
            )
        self.copy_sensors()
        simulators = (state["simulator"] for state in states)
        if goes_on := all(state["simulator"] is not None for state in states):
            for fleet in self.fleets:
                fleet.load_simulator_states([next(simulators) for _ in fleet.parts])
        for part, state in zip(self.parts, states, strict=True):
            self.task.load_state_dict(part.course, state["task"])
            part.rng.bit_generator.state = state["rng"]
            self.streams.load_state_dict(part.cars, state.get("luck"), part.rng)
            if goes_on:
                arrays = {"true_sensors": state["sensors"]} | state
                for name, array in self._saved_arrays(part.cars).items():
                    array[:] = arrays.get(name, 0)  # an older format has fewer
                for name, values in state.get("factors", {}).items():
                    self.factors[name][part.cars] = values
        self.has_started = True
        return goes_on

    def _saved_arrays(self, cars: slice) -> dict[str, np.ndarray]:
        names = "sensors true_sensors waiting observation critic_features previous_action spawned_at mean_delay"
        arrays = self.per_car()
        sums = {"returns": self._returns[:, cars], "cost_sums": self._cost_sums[:, cars]}
        return {name: arrays[name][cars] for name in names.split()} | sums

    def _applied(self, actions: np.ndarray) -> np.ndarray:
        if actions.shape != self._previous_action.shape:
            raise ValueError(f"Expected actions of shape {self._previous_action.shape}, got {actions.shape}.")
        applied = actions.clip(-1, 1)
        applied[applied != applied] = 0  # NaN
        if brake := self._disturbances.brake:
            for part in self.parts:
                brake.apply(applied[part.cars], self.sensors.speedX[part.cars], part.course.progress.steps)
        return applied

    def _with_noise(self, true: Sensors) -> Sensors:
        noisy = with_noise(true, self.streams)
        noisy.rows[~self._is_noisy] = true.rows[~self._is_noisy]
        return noisy

    def _command(self, action: np.ndarray) -> Controls:
        if not (self.cockpit.shifts or self.cockpit.forced_throttle):
            return self.cockpit.controls(action)
        by_part = (part.cockpit.command(action[part.cars], self.sensors.of(part.cars)) for part in self.parts)
        return Controls(_stacked([each.rows for each in by_part]))  # each car model has gears of its own

    def _observe_first(self, cars: np.ndarray) -> None:
        self.task.begin(cars, self.sensors)
        first, cockpit = self.sensors.of(cars), cockpit_for(self.cockpit, self.part_of[cars])
        self._observation[cars] = cockpit.observe(first, first, self._previous_action[cars])
        if self.critic_features.size:
            true = Sensors(self.true_sensors.rows[cars])
            self.critic_features[cars] = self._for_the_critic(true, true, cars, is_first=True)

    def _for_the_critic(self, now: Sensors, before: Sensors, cars: Any, is_first: bool = False) -> np.ndarray:
        factors = {name: each[cars] for name, each in self.factors.items()}
        earlier, rivals = (None, None) if is_first else (self.critic_features[cars], self._rivals)
        action, parts = self._previous_action[cars], self.part_of[cars]
        return self._critic_view.observe(now, before, action, factors, earlier, parts, rivals)

    def _joined(self, by_fleet: Sequence[Sensors]) -> Sensors:
        if len(by_fleet) == 1:
            return by_fleet[0]
        has_camera = any(each.camera for each in by_fleet)
        camera = partial(self._pictures, by_fleet) if has_camera else None
        return Sensors(np.concatenate([each.rows for each in by_fleet]), camera)

    def _pictures(self, by_fleet: Sequence[Sensors], cars: np.ndarray, size: Sequence[int]) -> np.ndarray:
        pictures = np.empty((len(cars), size[1], size[0], 3), np.uint8)
        for number, where, own in self.shares(cars):
            pictures[where] = by_fleet[number].of(own).pictures(size)
        return pictures


def sources_for(parts: int, seed: int | None) -> list[np.random.Generator]:
    """A generator for each of several parts."""
    return [np.random.default_rng(each) for each in np.random.SeedSequence(seed).generate_state(parts).tolist()]


def _stacked(arrays: Sequence[np.ndarray]) -> np.ndarray:
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)
