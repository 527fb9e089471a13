"""Learns the table behind the feature `lap_notes`."""

import math
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import torch

from torcs_rl.agents.optimiser import Optimiser
from torcs_rl.driver.lap_notes import NOTE_COLUMNS, lines_at, with_notes

_LINE_M = 20.0
_RATE_FACTOR, _MOST_VISITS = 1.5, 4.0  # on the networks' rate, if each line has one row in a minibatch
_FADING = 0.01  # for each unit of the rate. Or else a long run would fill the notes with noise


class Notebook:
    """`pages` has the lap's length for each page's key. The actor and the critic share the notes."""

    def __init__(self, pages: Mapping[float, float], average: Callable[[list[torch.Tensor]], None]) -> None:
        self._average, keys = average, sorted(pages)
        starts = np.cumsum([0, *(math.ceil(pages[key] / _LINE_M) for key in keys)])
        self._open(np.array(keys, np.float32), starts, np.zeros((starts[-1], NOTE_COLUMNS), np.float32))

    def _open(self, keys: np.ndarray, starts: np.ndarray, table: np.ndarray) -> None:
        self.notes = {"keys": keys, "starts": starts, "table": table}
        self._optimiser = Optimiser([torch.from_numpy(table).requires_grad_()], average=self._average)

    def read(self, observation: np.ndarray) -> np.ndarray:
        """Gives a copy with the notes in its first columns."""
        return with_notes(self.notes, observation)

    def gradient(self, observation: np.ndarray, slopes: np.ndarray) -> torch.Tensor:
        """Along the table, given a loss's `slopes` along the notes that `read` has put in."""
        lines, weights = lines_at(self.notes, observation)
        shares = torch.from_numpy((weights[:, :, None] * slopes).reshape(-1, NOTE_COLUMNS))
        return torch.zeros(self.notes["table"].shape).index_add_(0, torch.from_numpy(lines.ravel()), shares)

    def learn(self, observation: np.ndarray, slopes: np.ndarray, networks_rate: float) -> None:
        """Adam takes large steps for a line that few minibatches reach. This rate undoes that."""
        visits = min(2 * len(observation) / len(self.notes["table"]), _MOST_VISITS)
        rate = _RATE_FACTOR * math.sqrt(visits) * networks_rate
        self._optimiser.step([self.gradient(observation, slopes)], rate)
        self.notes["table"] *= np.float32(1 - _FADING * rate)

    def copy_pages(self, theirs: Mapping[str, np.ndarray]) -> None:
        """Those that both have."""
        for key, (first, end) in zip(self.notes["keys"], pairwise(self.notes["starts"]), strict=True):
            places = np.zeros((end - first, NOTE_COLUMNS), np.float32)
            places[:, 0], places[:, 1] = key, np.arange(end - first) / (end - first)
            self.notes["table"][first:end] = with_notes(dict(theirs), places)

    def state_dict(self) -> dict[str, Any]:
        return {"keys": self.notes["keys"], "starts": self.notes["starts"], "optimiser": self._optimiser.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """A branch keeps its parent's pages."""
        self._open(state["keys"], state["starts"], np.zeros((state["starts"][-1], NOTE_COLUMNS), np.float32))
        self._optimiser.load_state_dict(state["optimiser"])
