"""Racing, as the trainer sees it."""

from collections import Counter
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.config.schema import TrainConfig
from torcs_rl.driver.lap_notes import page_key
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.envs.core import EnvCore, sources_for
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.envs.traces import count_sites
from torcs_rl.envs.traffic import Traffic
from torcs_rl.runs.track_logs import TrackLog
from torcs_rl.task.curricula import Progress
from torcs_rl.training.interfaces import Stepped, TrainingEnv
from torcs_rl.world.library import has_file, name_of

if TYPE_CHECKING:  # a worker needs no torch
    from torcs_rl.training.run_folder import RunFolder


class RacingEnv(TrainingEnv):
    """A car whose episode ends restarts at once. Only the config's `drawn_tracks` get maps, traces and warnings."""

    def __init__(self, core: EnvCore, config: TrainConfig) -> None:
        self.core, self._is_by_track, self.wants_policy = core, config.names_its_tracks, PAST_SELF in config.seats
        self._filter = config.buffer_filter if config.buffer_filter.drop_share and not config.is_on_policy else None
        self.num_envs, self.observation_size = core.num_envs, core.cockpit.observation_size
        self.initial_action = list(core.cockpit.outputs.initial)
        self.extras = {
            "choices": core.cockpit.choices,
            "critic_size": core.critic_features.shape[1],
            "cost_names": core.task.cost_names,
            "picture_shape": core.cockpit.picture_shape,
            "note_pages": _note_pages(core) if config.takes_notes else None,
        }
        self._logs = [TrackLog(part, config.labels(part.track_name, part.car_name)) for part in core.parts]
        drawn = set(map(name_of, config.drawn_tracks))
        self._shown = [log for log in self._logs if log.part.track_name in drawn or not self._is_by_track]

    def reset(self, seed: int | None = None) -> np.ndarray:
        core, cars = self.core, np.arange(self.num_envs)
        for log in self._shown:
            log.traces.forget_episodes()
        if seed is not None:
            sources = sources_for(len(core.parts), seed) if self._is_by_track else [np.random.default_rng(seed)]
            core.seed_parts(sources, cars)
            core.start_afresh()
        core.restart(cars)
        if seed is not None:
            core.task.try_out(core.sensors, np.zeros((self.num_envs, core.cockpit.action_size), np.float32))
        return core.observation

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        core, dropped, critic_features = self.core, self._dropped(), self.core.critic_features.copy()
        applied, outcome, _, ended, last, summary = core.advance(action)
        for log in self._shown:
            cars = log.part.cars
            sensors, controls = Sensors(core.sensors.rows[cars]), Controls(core.controls.rows[cars])
            log.traces.record(sensors, controls, outcome.terminated[cars], ended[cars])
        over = np.flatnonzero(ended)
        episodes = [self._logs[core.part_of[car]].row_of(row_of(summary, car)) for car in over.tolist()]
        extras = {"costs": np.ascontiguousarray(outcome.costs.T)} if len(outcome.costs) else {}
        if critic_features.size:
            extras |= {"critic_features": critic_features, "next_critic_features": core.critic_features.copy()}
        core.restart(over)
        flags = outcome.terminated, ended ^ outcome.terminated, ended & outcome.is_lost
        transition = Transition(observation, applied.reshape(self.num_envs, -1), outcome.reward, last, *flags, **extras)
        return Stepped(transition if dropped is None else transition.without(dropped), core.observation, episodes)

    def take_progress(self, state: dict[str, Any], step: int) -> None:
        """From several tracks, the first one's stands for all. Crash sites hold only where the track is as long."""
        saved = state["races"][0] if "races" in state else state
        for log in self._logs:
            course, steps = log.part.course, step * log.part.num_envs // self.num_envs
            own = {"steps": steps, "share_of_run": steps / course.total_steps}
            course.set_progress(Progress(**saved["env"]["task"]["progress"] | own))
            if "races" not in state and len(saved["traces"]["crashes"]) == count_sites(course.track.length):
                sites = saved["env"]["task"]["crash_sites"]
                course.crash_sites = [each for each in sites if each < course.track.length]

    def receive_policy(self, policy: AnyPolicy) -> None:
        """The learner as it is now joins its past selves."""
        if not isinstance(policy, Policy):
            raise ValueError("The opponent past_self needs an agent whose policy is a plain perceptron.")
        for fleet in self.core.fleets:
            cast(Traffic, fleet.simulator).meet(policy)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        task = self.core.task
        metrics = {f"curriculum/{name}": value for name, value in task.courses[0].curricula.items()}
        if episodes:
            ends = Counter(row["end"] for row in episodes)
            laps = [row["lap_time"] for row in episodes if row["lap_time"]]
            metrics |= {f"end/{name}": ends[name] / len(episodes) for name in task.end_names}
            metrics |= {f"reward/{name}": _mean(episodes, f"reward/{name}") for name in task.reward_names}
            metrics |= {f"cost/{name}": _mean(episodes, f"cost/{name}") for name in task.cost_names}
            metrics |= {
                "episode/distance": _mean(episodes, "distance"),
                "episode/completion_rate": len(laps) / len(episodes),
            }
            if laps:
                metrics["episode/lap_time"] = float(np.mean(laps))
        return metrics

    def warnings(self) -> list[str]:
        return [warning for log in self._shown for warning in log.warnings()]

    def draw(self, folder: "RunFolder", step: int) -> None:
        for log in self._shown:
            log.draw(folder, step)

    def save_extras(self, folder: "RunFolder") -> None:
        for log in self._shown:
            log.save(folder)

    def state_dict(self) -> dict[str, Any]:
        states = [{"env": state} for state in self.core.part_states()]
        for log in self._shown:
            states[self._logs.index(log)]["traces"] = log.traces.state_dict()
        return {"races": states} if self._is_by_track else states[0]

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        states = state.get("races", [state])
        for log, each in zip(self._logs, states, strict=True):
            if log in self._shown and "traces" in each:
                log.traces.load_state_dict(each["traces"])
        return self.core.load_part_states([each["env"] for each in states])

    def _dropped(self) -> np.ndarray | None:
        if not self._filter:
            return None
        places = self.core.sensors.distFromStart
        return np.concatenate([self._filter.dropped(places[part.cars], part.rng) for part in self.core.parts])


def _note_pages(core: EnvCore) -> dict[float, float]:
    """Generated tracks and variants get none, so that the policy also learns to drive without notes."""
    briefings = (part.cockpit.briefing for part in core.parts if has_file(part.track_name))
    return {page_key(each): each.length for each in briefings}


def _mean(rows: list[dict[str, Any]], column: str) -> float:
    return float(np.mean([row[column] for row in rows]))
