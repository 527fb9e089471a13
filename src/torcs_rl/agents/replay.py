"""This replay buffer holds n-step transitions."""

from typing import Any, NamedTuple

import numpy as np
import torch

from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.frames import FrameStore

__all__ = ["Batch", "ReplayBuffer"]


class Batch(NamedTuple):
    """Each field has the shape (batch, columns)."""

    observation: torch.Tensor
    action: torch.Tensor
    reward: torch.Tensor  # It is discounted and summed over up to n steps.
    discount: torch.Tensor  # It multiplies the value that follows, and is 0 after a termination.
    next_observation: torch.Tensor


class ReplayBuffer:
    """A transition waits until n steps have passed or its episode has ended, and is then stored as one row.

    Pictures are kept apart, once and as bytes. An episode has one more of them than steps, so the oldest rows may
    lose theirs, and are then not drawn.
    """

    def __init__(self, run_info: RunInfo, capacity: int, n_steps: int, gamma: float) -> None:
        self._gamma, self._device = gamma, run_info.device
        self._frames = FrameStore(run_info, capacity + 2 * (n_steps + 1) * run_info.num_envs, "agent.buffer_size")
        inputs = self._frames.packed_size(run_info.observation_size)
        self._widths = [inputs, run_info.action_size, 1, 1, inputs]
        self._rows = np.empty((capacity, sum(self._widths)), np.float32)
        self._waiting = np.zeros((n_steps, run_info.num_envs, sum(self._widths[:-1])), np.float32)
        self._is_waiting = np.zeros((n_steps, run_info.num_envs), bool)
        self._steps = self._stored = 0

    def __len__(self) -> int:
        return min(self._stored, len(self._rows))

    def add(self, step: Transition) -> None:
        step, slot = self._frames.packed(step), self._steps % len(self._waiting)
        self._steps += 1
        reward, discount = self._waiting[..., -2], self._waiting[..., -1]
        inputs = self._widths[0]
        self._waiting[slot, :, :inputs], self._waiting[slot, :, inputs:-2] = step.observation, step.action
        reward[slot], discount[slot] = 0, 1
        self._is_waiting[slot] = ~step.void
        reward += discount * np.where(step.void, 0, step.reward)
        discount *= np.where(step.void, 1, self._gamma * ~step.terminated)

        ready = self._is_waiting & (step.terminated | step.truncated)
        oldest = self._steps % len(self._waiting)
        ready[oldest] = self._is_waiting[oldest]
        self._is_waiting &= ~ready
        slots, envs = np.nonzero(ready)
        following = step.next_observation
        if np.count_nonzero(step.void):
            following = np.where(step.void[:, None], step.observation, following)
        places = (self._stored + np.arange(len(envs))) % len(self._rows)
        self._rows[places] = np.concatenate([self._waiting[slots, envs], following[envs]], axis=1)
        self._stored += len(envs)

    def clear(self) -> None:
        self._stored = 0
        self.drop_waiting()

    def drop_waiting(self) -> None:
        self._is_waiting[:] = False

    def sample(self, size: int, generator: torch.Generator) -> Batch:
        batch, unpacked = self._draw(size, generator), self._frames.unpacked
        return Batch(unpacked(batch.observation), *batch[1:-1], unpacked(batch.next_observation))

    def sample_observations(self, size: int, generator: torch.Generator) -> torch.Tensor:
        return self._frames.unpacked(self._draw(size, generator).observation)

    def _draw(self, size: int, generator: torch.Generator) -> Batch:
        whole = self._frames.still_held(self._rows[: len(self)])
        places = torch.randint(len(self if whole is None else whole), (size,), generator=generator).numpy()
        rows = torch.from_numpy(self._rows.take(places if whole is None else whole[places], axis=0)).to(self._device)
        return Batch(*rows.split(self._widths, dim=1))

    def state_dict(self) -> dict[str, Any]:
        return {
            "rows": self._rows[: len(self)],
            "waiting": self._waiting,
            "is_waiting": self._is_waiting,
            "steps": self._steps,
            "stored": self._stored,
            "frames": self._frames.state_dict(),
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        rows, stored = state["rows"], state["stored"]
        if len(rows) != min(stored, len(self._rows)):
            rows = np.roll(rows, -stored, axis=0)[-len(self._rows) :]  # the newest, in a buffer of another size
            stored = len(rows)
        self._rows[: len(rows)] = rows
        self._waiting[:], self._is_waiting[:] = state["waiting"], state["is_waiting"]
        self._steps, self._stored = state["steps"], stored
        self._frames.load_state_dict(state.get("frames", {}))
