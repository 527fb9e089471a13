"""The cockpit of an env."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.cockpit import OBSERVATION_LIMIT, Cockpit, within_limit
from torcs_rl.driver.features import View
from torcs_rl.driver.guard import Guarded
from torcs_rl.driver.settings import ActionSettings, ObservationSettings
from torcs_rl.driver.signals import CONTROL_LAYOUT, Controls
from torcs_rl.envs.fused.instructions import Instructions
from torcs_rl.envs.fused.interpreter import Op
from torcs_rl.envs.fused.tracing import Graph, Untraceable


class FusedCockpit(Cockpit):
    """One program works out all features that can be traced. Its numbers are NumPy's, but for rounding."""

    _controller: Instructions | None = None  # of a built-in action mapping

    def __init__(
        self,
        observation: ObservationSettings | Mapping[str, Any],
        action: ActionSettings | Mapping[str, Any],
        briefing: Briefing,
        picture_size: Sequence[int] | None = None,
    ) -> None:
        super().__init__(observation, action, briefing, picture_size)
        graph, stores = Graph(), dict[int, int]()
        actions: Any = graph.inputs(Op.EXTRA, [range(self.action_size)])
        view = View(graph.sensors(Op.NOW), graph.sensors(Op.BEFORE), actions, briefing)
        self._width = self.feature_columns // self.inputs.history
        self.in_numpy = list(range(len(self._features)))  # the indices of the other features
        for index, each in enumerate(self._features):
            if not isinstance(each.func, Guarded):
                with suppress(Untraceable):
                    values = np.fmin(np.fmax(graph.traced(each(view)), -OBSERVATION_LIMIT), OBSERVATION_LIMIT)
                    stores |= enumerate(graph.traced(values).nodes.ravel().tolist(), self._in_frame(index).start)
                    self.in_numpy.remove(index)
        self._program = Instructions(graph, stores)
        if not isinstance(self._mapping.func, Guarded):
            command = zip(("steer", "accel", "brake"), self._mapping(actions), strict=True)
            columns = {(CONTROL_LAYOUT.names or ()).index(name): each.nodes.item() for name, each in command}
            self._controller = Instructions(graph, columns)

    def controls(self, action: np.ndarray) -> Controls:
        if self._controller is None:
            return super().controls(action)
        controls = Controls(len(action))
        self._controller(action.T, controls.rows)
        return controls

    def _frame(self, view: View) -> np.ndarray:
        frame = np.empty((len(view.now), self._width), np.float32)
        self._program(view.previous_action.T, frame, view.now.rows, view.before.rows)
        for index in self.in_numpy:
            frame[:, self._in_frame(index)] = within_limit(self._columns_of(index, view))
        return frame

    def _in_frame(self, index: int) -> slice:
        older = self.feature_columns - self._width
        return slice(self._columns[index].start - older, self._columns[index].stop - older)
