"""The cockpit of an env."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit, within_limit
from torcs_rl.driver.features import View
from torcs_rl.driver.guard import Guarded
from torcs_rl.driver.nearby import nearby_cars
from torcs_rl.driver.settings import ActionSettings, ObservationSettings
from torcs_rl.driver.signals import CONTROL_LAYOUT, Controls
from torcs_rl.envs.fused.compiled_nearby import nearby_cars_compiled
from torcs_rl.envs.fused.instructions import ONE_FOR_ALL, Instructions
from torcs_rl.envs.fused.interpreter import Op
from torcs_rl.envs.fused.tracing import Graph, Untraceable


class FusedCockpit(Cockpit):
    """One program works out all features that can be traced. Its numbers are NumPy's, but for rounding.

    With `more` briefings it has a program for each, and `cockpit_for` tells it which car has which.
    """

    _controller: Instructions | None = None  # of a built-in action mapping
    _numbers = ONE_FOR_ALL  # of each car's briefing

    def __init__(
        self,
        observation: ObservationSettings | Mapping[str, Any],
        action: ActionSettings | Mapping[str, Any],
        briefing: Briefing,
        picture_size: Sequence[int] | None = None,
        more: Sequence[Briefing] = (),
    ) -> None:
        super().__init__(observation, action, briefing, picture_size)
        self.briefings, self._width = [briefing, *more], self.feature_columns // self.inputs.history
        self.in_numpy = [index for index, each in enumerate(self._features) if isinstance(each.func, Guarded)]
        self._program = Instructions(map(self._traced, self.briefings))
        self._features = [
            partial(nearby_cars_compiled, **each.keywords) if each.func is nearby_cars else each
            for each in self._features
        ]
        if not isinstance(self._mapping.func, Guarded):
            actions = (graph := Graph()).inputs(Op.EXTRA, [range(self.action_size)])
            command = zip(("steer", "accel", "brake"), self._mapping(actions), strict=True)
            columns = {(CONTROL_LAYOUT.names or ()).index(name): each.nodes.item() for name, each in command}
            self._controller = Instructions([(graph, columns)])

    @classmethod
    def like(cls, plain: Cockpit, more: Sequence[Briefing] = ()) -> "FusedCockpit":
        return cls(plain.inputs, plain.outputs, plain.briefing, plain.picture_size, more)

    def controls(self, action: np.ndarray) -> Controls:
        if self._controller is None:
            return super().controls(action)
        controls = Controls(len(action))
        self._controller(action.T, controls.rows)
        return controls

    def _frame(self, view: View) -> np.ndarray:
        frame = np.empty((len(view.now), self._width), np.float32)
        self._program(self._extras(view), frame, view.now.rows, view.before.rows, self._numbers)
        for cars, own in self._by_briefing(view) if self.in_numpy else ():
            for index in self.in_numpy:
                frame[cars, self._in_frame(index)] = within_limit(self._columns_of(index, own))
        return frame

    def _extras(self, view: View) -> np.ndarray:
        """The previous action, and as much of the last frame as the program reads."""
        if (recalled := self._program.extra_rows - self.action_size) <= 0:
            return view.previous_action.T
        earlier = np.zeros((len(view.now), self._width)) if view.earlier is None else view.earlier[:, -self._width :]
        return np.concatenate([view.previous_action.T, earlier[:, :recalled].T])

    def _by_briefing(self, view: View) -> Iterator[tuple[slice, View]]:
        if not len(self._numbers):
            yield slice(None), view
            return
        for first, end in pairwise(np.flatnonzero(np.diff(self._numbers, prepend=-1, append=-1)).tolist()):
            cars, briefing = slice(first, end), self.briefings[self._numbers[first]]
            earlier = None if view.earlier is None else view.earlier[cars]
            yield cars, View(view.now.of(cars), view.before.of(cars), view.previous_action[cars], briefing, earlier)

    def _traced(self, briefing: Briefing) -> tuple[Graph, dict[int, int]]:
        """A feature that cannot be traced joins those `in_numpy`."""
        graph, stores = Graph(), dict[int, int]()
        actions: Any = graph.inputs(Op.EXTRA, [range(self.action_size)])
        earlier: Any = graph.inputs(Op.EXTRA, [range(self.action_size, self.action_size + self._width)])
        now, before = graph.sensors(Op.NOW), graph.sensors(Op.BEFORE)
        for index, each in enumerate(self._features):
            view = View(now, before, actions, briefing, earlier[:, self._in_frame(index)])
            try:
                if index not in self.in_numpy:
                    values = np.fmin(np.fmax(graph.traced(each(view)), -OBSERVATION_LIMIT), OBSERVATION_LIMIT)
                    stores |= enumerate(graph.traced(values).nodes.ravel().tolist(), self._in_frame(index).start)
            except Untraceable:
                self.in_numpy.append(index)
        return graph, stores

    def _in_frame(self, index: int) -> slice:
        older = self.feature_columns - self._width
        return slice(self._columns[index].start - older, self._columns[index].stop - older)


def cockpit_for(cockpit: Cockpit, numbers: np.ndarray) -> Cockpit:
    """One that observes cars with those of its `briefings`."""
    if isinstance(cockpit, FusedCockpit) and len(cockpit.briefings) > 1:
        cockpit = copy.copy(cockpit)
        cockpit._numbers = numbers
    return cockpit
