"""Racing on one track, as the trainer sees it."""

from collections import Counter, deque
from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.driver.policy import AnyPolicy, Policy
from torcs_rl.envs.infos import row_of
from torcs_rl.envs.revisited import BufferFilter
from torcs_rl.envs.traces import Traces
from torcs_rl.envs.traffic import Traffic
from torcs_rl.envs.vector import TorcsVectorEnv
from torcs_rl.task.curricula import Progress
from torcs_rl.training.interfaces import Stepped, TrainingEnv
from torcs_rl.utils.files import replacing
from torcs_rl.utils.tables import read_table

if TYPE_CHECKING:  # a worker needs no torch
    from torcs_rl.training.run_folder import RunFolder

_RECENT_EPISODES = 50
_STUCK_SHARE = 0.3  # of the recent episodes, within 100 m
_LEARNS_TO_DRIVE_IN = 0.5  # of a run. Until then a healthy policy gets stuck too


class RacingEnv(TrainingEnv):
    """`tag` goes into the names of its files, where several tracks share a run."""

    def __init__(
        self, env: TorcsVectorEnv, buffer_filter: BufferFilter, tag: str = "", self_play: bool = False
    ) -> None:
        self.env, self._filter, self._tag, self.wants_policy = env, buffer_filter, tag, self_play
        self.num_envs = env.num_envs
        self.observation_size = env.cockpit.observation_size
        self.initial_action = list(env.cockpit.outputs.initial)
        self.extras = {
            "choices": env.cockpit.choices,
            "critic_size": env.critic_features.shape[1],
            "cost_names": env.task.cost_names,
            "picture_shape": env.cockpit.picture_shape,
        }
        self._traces = Traces(env.task.track.length, env.num_envs)
        self._stuck_at: deque[float] = deque(maxlen=_RECENT_EPISODES)  # NaN for other ends
        self._warned_of: list[float] = []

    def reset(self, seed: int | None = None) -> np.ndarray:
        self._traces.forget_episodes()
        observation = self.env.reset(seed=seed)[0]
        if seed is not None:
            self.env.task.try_out(self.env.sensors, np.zeros((self.num_envs, self.env.cockpit.action_size), np.float32))
        return observation

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        env = self.env
        dropped = self._filter.dropped(env) if self._filter.drop_share else None
        critic_features = env.critic_features.copy()
        following, reward, terminated, truncated, info = env.step(action)
        ended = terminated | truncated
        self._traces.record(env.stepped_sensors, env.controls, terminated, ended)
        episodes = [_row(row_of(info["final_info"], car)) for car in np.flatnonzero(ended).tolist()]
        self._stuck_at.extend(row["ended_at"] if row["end"] == "stuck" else np.nan for row in episodes)
        void = info["final_info"]["end"] == "lost" if episodes else ended
        last = info.get("final_obs", following)
        extras = {}
        if "critic_features" in info:
            extras["critic_features"] = critic_features
            extras["next_critic_features"] = info.get("final_critic_features", info["critic_features"])
        if "costs" in info:
            extras["costs"] = np.column_stack([info["costs"][name] for name in env.task.cost_names])
        applied = info["action"].reshape(self.num_envs, -1)
        transition = Transition(observation, applied, reward, last, terminated, truncated, void & ended, **extras)
        return Stepped(transition if dropped is None else transition.without(dropped), following, episodes)

    def take_progress(self, state: dict[str, Any], step: int) -> None:
        """From several tracks, the first one's stands for all. Crash sites hold only where the track is as long."""
        task, saved = self.env.task, (state["races"][0] if "races" in state else state)
        progress = Progress(**saved["env"]["task"]["progress"] | {"steps": step})
        progress.share_of_run = step / task.total_steps
        task.set_progress(progress)
        if "races" not in state and np.shape(saved["traces"]["crashes"])[0] == len(self._traces.crashes):
            task.crash_sites = [each for each in saved["env"]["task"]["crash_sites"] if each < task.track.length]

    def receive_policy(self, policy: AnyPolicy) -> None:
        """The learner as it is now joins its past selves."""
        if not isinstance(policy, Policy):
            raise ValueError("The opponent past_self needs an agent whose policy is a plain perceptron.")
        cast(Traffic, self.env.simulator).meet(policy)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        task = self.env.task
        metrics = {f"curriculum/{name}": value for name, value in task.curricula.items()}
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
        places, length = np.array(self._stuck_at), self.env.task.track.length

        def near(place: float, others: np.ndarray) -> np.ndarray:
            return np.abs((others - place + length / 2) % length - length / 2) <= 50

        for place in places[~np.isnan(places)] if self.env.task.progress.share_of_run > _LEARNS_TO_DRIVE_IN else ():
            count = int(near(place, places).sum())
            if count >= _STUCK_SHARE * _RECENT_EPISODES and not near(place, np.array(self._warned_of)).any():
                self._warned_of.append(float(place))
                return [
                    f"{count} of the last {len(places)} episodes ended stuck near {place:.0f} m on the lap.\n"
                    "Stopping there may pay: run audit with the same reward."
                ]
        return []

    def draw(self, folder: "RunFolder", step: int) -> None:
        from torcs_rl.world.drawing import track_map  # matplotlib takes a second to import

        with suppress(OSError, ValueError, KeyError):  # a picture is no reason to stop a run
            columns = read_table(folder.path / f"best_lap{self._tag}.csv")
            lap = {name: columns[name] for name in ("x", "y", "speedX")}
            picture = track_map(self.env.task.track, lap, np.array(self.env.task.crash_sites))
            folder.board.add_image(f"track_map{self._tag}", picture, step, dataformats="HWC")

    def save_extras(self, folder: "RunFolder") -> None:
        with replacing(folder.path / f"traces{self._tag}.npz") as file:
            np.savez_compressed(file, crashes=self._traces.crashes, passes=self._traces.passes)

    def state_dict(self) -> dict[str, Any]:
        return {"env": self.env.state_dict(), "traces": self._traces.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        self._traces.load_state_dict(state["traces"])
        return self.env.load_state_dict(state["env"])


def _row(summary: dict[str, Any]) -> dict[str, Any]:
    terms, costs = summary.pop("term_returns"), summary.pop("cost_sums", {})
    summary.pop("total_time", None)  # a resumed log must keep its columns
    summary |= {f"reward/{name}": value for name, value in terms.items()}
    return summary | {f"cost/{name}": value for name, value in costs.items()}


def _mean(rows: list[dict[str, Any]], column: str) -> float:
    return float(np.mean([row[column] for row in rows]))
