"""The scripted behaviours of the audit, each in its own car, from the grid."""

from typing import NamedTuple

import numpy as np

from torcs_rl.analysis.line_follower import LineFollower
from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.gearbox import shift
from torcs_rl.driver.scr import TICK_S
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.venue import Venue
from torcs_rl.task.rules import time_limit

NAMES = (
    "standing still", "reversing", "rocking", "circling", "crashing at once", "driving slowly",
    "a brisk lap", "a slower lap", "a weaving lap",
)  # fmt: skip
STILL, REVERSING, ROCKING, CIRCLING, CRASHING, SLOW, BRISK, SLOWER, WEAVING = range(len(NAMES))
SLOW_SPEED = 20 / 3.6  # m/s
_SLOWER_SHARE = 0.75
_ROCKING_M = 2.0


class Recording(NamedTuple):
    sensors: list[Sensors]  # at the green light, and after each decision
    actions: np.ndarray  # (decisions, behaviours, action size)


def drive_behaviours(venue: Venue, cockpit: Cockpit) -> Recording:
    """Nothing ends them, so that one recording serves any reward. They work SCR's controls, reverse gear included."""
    track, simulator, count, shift_points = venue.track, venue.simulator, len(NAMES), cockpit.briefing.shift_points
    follower, sensors = LineFollower(track, venue.car, cockpit.briefing), [venue.start(shift_points)]
    actions, controls, rocking_way = [], Controls(count), -1
    for time in np.arange(0, time_limit(track), cockpit.ticks * TICK_S):
        now = sensors[-1]
        if min(now.distRaced[BRISK], now.distRaced[WEAVING]) > track.length + 110:
            break
        # Rocking stays behind its start, so that it never has progress to show.
        rocked = now.distRaced[ROCKING]
        rocking_way = 1 if rocked < -_ROCKING_M else -1 if rocked > -_ROCKING_M / 2 else rocking_way
        speeds = follower.safe_speed(now).copy()
        speeds[:BRISK] = 0, -SLOW_SPEED, rocking_way * 2.5, SLOW_SPEED, SLOW_SPEED, SLOW_SPEED
        speeds[SLOWER] *= _SLOWER_SHARE
        lines = np.full(count, track.grid.track_pos)
        lines[BRISK:] *= max(1 - time / 5, 0)
        lines[WEAVING] += 0.2 * np.sin(2 * time)

        steer, pedal = follower.steer(now, lines, np.where(speeds < 0, -1, 1)), follower.pedal(now, speeds)
        to_near_edge = 1 if track.grid.track_pos >= 0 else -1
        steer[STILL], pedal[STILL], steer[CIRCLING], steer[CRASHING] = 0, -1, -to_near_edge, to_near_edge
        controls.steer[:], controls.accel[:], controls.brake[:] = (steer, np.maximum(pedal, 0), np.maximum(-pedal, 0))
        for index, readings in enumerate(zip(now.gear.tolist(), now.rpm.tolist(), now.speedX.tolist(), strict=True)):
            controls.gear[index], controls.clutch[index] = shift(shift_points, *readings)
        controls.gear[speeds < 0] = -1
        sensors.append(simulator.advance(controls, cockpit.ticks))
        has_one_pedal = cockpit.action_size - cockpit.outputs.shifts == 2
        actions.append([steer, pedal] if has_one_pedal else [steer, controls.accel.copy(), controls.brake.copy()])
    recorded = np.array(actions, np.float32).transpose(0, 2, 1)[..., : cockpit.action_size]
    return Recording(sensors, np.pad(recorded, [(0, 0), (0, 0), (0, cockpit.action_size - recorded.shape[2])]))
