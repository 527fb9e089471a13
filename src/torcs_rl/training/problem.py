"""What the loop trains on: a vector env, and a way to judge a policy."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import numpy as np

from torcs_rl.agents.base import Transition
from torcs_rl.driver.policy import AnyPolicy

if TYPE_CHECKING:
    from torcs_rl.training.run_folder import RunFolder


def rank_of(figures: Mapping[str, Any]) -> list[float]:
    """Of an evaluation, to be compared in order: the share of clean laps, then the faster lap, then the further run."""
    if "return" in figures:
        return [figures["return"]]
    if "race_time" in figures:
        return [-figures["race_time"]]
    if not figures["finished"]:
        rank = [0.0, figures["distance"]]
    else:
        rank = [2.0 if figures["clean"] else 1.0, -figures.get("mean_lap_time", figures["lap_time"])]
    return [*(figures[key] for key in ("clean_share", "clean_laps") if key in figures), *rank]


class Verdict(NamedTuple):
    text: str
    figures: dict[str, Any]  # a row of evaluations.csv
    files: dict[str, str]  # to keep, if this is the best so far


class Stepped(NamedTuple):
    transition: Transition
    observation: np.ndarray  # to act on next
    episodes: list[dict[str, Any]]  # those that ended, as rows of episodes.csv


class Problem(Protocol):
    num_envs: int
    observation_size: int
    initial_action: list[float]
    #: Evaluation takes over the env, so it must wait for the end of an episode, and a reset must follow.
    evaluates_in_env: bool

    def reset(self, seed: int | None = None) -> np.ndarray: ...

    def step(self, observation: np.ndarray, action: np.ndarray) -> Stepped: ...

    def evaluate(self, policy: AnyPolicy) -> Verdict: ...

    def metrics(self, episodes: list[dict[str, Any]]) -> dict[str, float]:
        """Figures of its own, for the episodes since the last call."""

    def warnings(self) -> list[str]:
        """Anything new that the user should hear of."""

    def draw(self, folder: "RunFolder", step: int) -> None:
        """Add pictures to TensorBoard."""

    def save_extras(self, folder: "RunFolder") -> None:
        """Write what the report needs beside the tables."""

    def state_dict(self) -> dict[str, Any]: ...

    def load_state_dict(self, state: dict[str, Any]) -> bool:
        """Whether the episodes go on. If not, a reset must follow."""

    def close(self) -> None: ...
