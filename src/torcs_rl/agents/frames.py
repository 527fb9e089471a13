"""Keeps the pictures of stored steps, each once and as bytes."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from torcs_rl.agents.base import RunInfo, Transition

_NUMBERS = 2**24  # that a float32 holds exactly


class FrameStore:
    """The newest so many pictures. In a *packed* observation, one number stands for the picture's columns.

    In a run with no camera it changes nothing. `key` is the one to lower, if the pictures do not fit into memory.
    """

    def __init__(self, run_info: RunInfo, capacity: int, key: str) -> None:
        self._columns, capacity = run_info.picture_columns, capacity if run_info.picture_shape else 0
        if capacity:
            _check_room(capacity * self._columns, key)
        self._frames = np.zeros((capacity, self._columns), np.uint8)
        self._count = self._held = 0  # pictures so far, and how many of those are still there
        self._newest = np.zeros(0, int)  # of each env, by its place in that count

    def packed_size(self, columns: int) -> int:
        return columns - self._columns + bool(self._columns)

    def packed(self, step: Transition) -> Transition:
        """Within an episode, a step's first picture is the last of the step before."""
        if not self._columns:
            return step
        first, numbers = self._as_bytes(step.observation), self._newest.copy()
        if len(numbers) == len(first):
            is_new = (first != self._frames[numbers % len(self._frames)]).any(axis=1)
            numbers[is_new] = self._add(first[is_new])
        else:
            numbers = self._add(first)
        self._newest = self._add(self._as_bytes(step.next_observation))
        return step._replace(
            observation=self._with_numbers(step.observation, numbers),
            next_observation=self._with_numbers(step.next_observation, self._newest),
        )

    def unpacked(self, rows: Tensor) -> Tensor:
        if not self._columns:
            return rows
        places = (self._count - self._ages(rows[:, 0].cpu().numpy())) % len(self._frames)
        whole = rows.new_empty(len(rows), self._columns + rows.shape[1] - 1)
        whole[:, : self._columns], whole[:, self._columns :] = torch.from_numpy(self._frames[places]), rows[:, 1:]
        whole[:, : self._columns] /= 255
        return whole

    def still_held(self, rows: np.ndarray) -> np.ndarray | None:
        """The indices of the packed rows whose pictures have not been replaced. None in a run with no camera."""
        return np.flatnonzero(self._ages(rows[:, 0]) <= self._held) if self._columns else None

    def _ages(self, numbers: np.ndarray) -> np.ndarray:
        return (self._count - numbers.astype(np.int64)) % _NUMBERS

    def _as_bytes(self, observation: np.ndarray) -> np.ndarray:
        scaled = observation[:, : self._columns] * np.float32(255)
        return np.rint(scaled, out=scaled).astype(np.uint8)

    def _with_numbers(self, observation: np.ndarray, numbers: np.ndarray) -> np.ndarray:
        return np.column_stack([(numbers % _NUMBERS).astype(np.float32), observation[:, self._columns :]])

    def _add(self, frames: np.ndarray) -> np.ndarray:
        numbers = self._count + np.arange(len(frames))
        self._frames[numbers % len(self._frames)] = frames
        self._count, self._held = self._count + len(frames), min(self._held + len(frames), len(self._frames))
        return numbers

    def state_dict(self) -> dict[str, Any]:
        counts = {"count": self._count, "held": self._held, "newest": self._newest}
        return {"frames": self._frames[: self._count], **counts} if self._columns else {}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """It may come from a store of another size."""
        if state:
            self._count, self._held = state["count"], min(state["held"], len(self._frames))
            self._newest, saved = state["newest"], state["frames"]
            for number in range(self._count - self._held, self._count):
                self._frames[number % len(self._frames)] = saved[number % len(saved)]


def _check_room(size: int, key: str) -> None:
    """A resume holds the pictures twice for a moment."""
    import psutil

    if size > (room := psutil.virtual_memory().total / 3):
        raise ValueError(
            f"The stored pictures would take {size / 1e9:.1f} GB, and this machine has room for {room / 1e9:.1f} GB: "
            f"a third of its memory. Lower {key} or camera.size."
        )
