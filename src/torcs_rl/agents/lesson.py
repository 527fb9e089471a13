"""A finished rollout, and how far a learner has got through its minibatches."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor


@dataclass
class Lesson:
    device: str
    sequences: Tensor = field(default_factory=lambda: torch.zeros(0))  # (sequence, step, column)
    widths: Sequence[int] = ()  # of the groups of columns
    orders: Tensor = field(default_factory=lambda: torch.zeros(0))  # (epoch, sequence)
    minibatches: int = 0  # in each epoch
    rate: float = 0.0
    policy_weight: float = 1.0
    taken: int = 0

    @property
    def goes_on(self) -> bool:
        return self.taken < len(self.orders) * self.minibatches

    def take(self, share: float) -> Iterator[Sequence[Tensor]]:
        """The minibatches that are left of that share of all."""
        while self.taken < math.ceil(share * len(self.orders) * self.minibatches):
            epoch, index = divmod(self.taken, self.minibatches)
            self.taken += 1
            places = self.orders[epoch].tensor_split(self.minibatches)[index].to(self.device)
            yield self.sequences.index_select(0, places).flatten(0, 1).split_with_sizes(list(self.widths), dim=1)

    def state_dict(self) -> dict[str, Any]:
        return dict(vars(self if self.goes_on else Lesson(self.device)))

    def load_state_dict(self, state: dict[str, Any]) -> None:
        vars(self).update(state, device=self.device, sequences=state["sequences"].to(self.device))
