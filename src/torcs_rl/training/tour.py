"""Racing on several tracks at once, as one problem for the training loop."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.training.examiners import TourExaminer
from torcs_rl.training.problem import Stepped, Verdict
from torcs_rl.training.racing import Racing

if TYPE_CHECKING:
    from torcs_rl.training.run_folder import RunFolder


class Tour:
    """Each track has its own cars, spawns and curricula. The cars of all stand in one batch, track after track.

    Only the `judged` tracks are evaluated and drawn. The others are their variants.
    """

    evaluates_in_env = False

    def __init__(self, races: Mapping[str, Racing], judged: Sequence[str]) -> None:
        self._races, self._judged = races, {name: races[name] for name in judged}
        self.examiner = TourExaminer({name: race.examiner for name, race in self._judged.items()})
        self._first = first = next(iter(races.values()))
        self.observation_size, self.initial_action = first.observation_size, first.initial_action
        *self._bounds, self.num_envs = np.cumsum([race.num_envs for race in races.values()]).tolist()

    def reset(self, seed: int | None = None) -> np.ndarray:
        count = len(self._races)
        seeds = [None] * count if seed is None else np.random.SeedSequence(seed).generate_state(count).tolist()
        return np.concatenate([race.reset(each) for race, each in zip(self._races.values(), seeds, strict=True)])

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped:
        parts = zip(
            self._races.values(), np.split(observation, self._bounds), np.split(action, self._bounds), strict=True
        )
        transitions, following, episodes = zip(*(race.step(*given) for race, *given in parts), strict=True)
        return Stepped(
            Transition(*map(np.concatenate, zip(*transitions, strict=True))),
            np.concatenate(following),
            [{"track": name} | row for name, rows in zip(self._races, episodes, strict=True) for row in rows],
        )

    def evaluate(self, policy: AnyPolicy) -> Verdict:
        return self.examiner.evaluate(policy)

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        return self._first.metrics(episodes)

    def warnings(self) -> list[str]:
        return [f"{name}: {warning}" for name, race in self._judged.items() for warning in race.warnings()]

    def draw(self, folder: "RunFolder", step: int) -> None:
        for race in self._judged.values():
            race.draw(folder, step)

    def save_extras(self, folder: "RunFolder") -> None:
        for race in self._judged.values():
            race.save_extras(folder)

    def state_dict(self) -> dict[str, Any]:
        return {"races": [race.state_dict() for race in self._races.values()]}

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        go_on = [race.load_state_dict(each) for race, each in zip(self._races.values(), state["races"], strict=True)]
        return all(go_on)

    def close(self) -> None:
        for race in self._races.values():
            race.close()
