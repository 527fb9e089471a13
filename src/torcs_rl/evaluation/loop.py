"""The one loop that drives laps and races, and its simplest use: one lap of one driver."""

from collections.abc import Callable

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.pilot import Driver, Pilot
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.judge import Judge
from torcs_rl.evaluation.lap import Lap
from torcs_rl.evaluation.venue import Venue
from torcs_rl.sim.noise import with_noise


def drive(
    venue: Venue,
    judge: Judge,
    answer: Callable[[Sensors], Controls],
    rng: np.random.Generator,
    delay: Callable[[], np.ndarray | int] = lambda: 0,
    ticks: int = 1,
    shift_points: np.ndarray | None = None,
) -> None:
    """Drive all of the venue's cars until the judge has an end for each. `answer` may stop a car too.

    Each answer holds for so many `ticks`, and is as late as `delay` says. With `shift_points` the simulator shifts.
    """
    simulator = venue.simulator
    while not judge.is_over:
        controls = answer(with_noise(judge.now, rng) if venue.noisy else judge.now)
        if not judge.is_over:
            now = simulator.advance(controls, ticks, shift_points, delay())
            judge.update(controls, now, simulator.lost)


def judge_lap(venue: Venue, driver: Driver, delay: float = 0.0, seed: int = 0) -> Lap:
    """A run of one driver, with telemetry. Each answer is `delay` ticks late. A fraction is a chance of one more."""
    simulator, judge, rng, missed = venue.simulator, Judge(venue, venue.start()), np.random.default_rng(seed), 0

    def answer(sensors: Sensors) -> Controls:
        nonlocal missed
        earlier, missed = missed, simulator.missed_ticks.item()
        controls = driver.answer(sensors, missed - earlier)
        if end := end_of(driver):
            judge.stop(0, end)
        return controls

    try:
        driver.reset()
        drive(venue, judge, answer, rng, lambda: int(delay + rng.random()))
    finally:
        dismiss(driver, judge.now)
    return judge.lap(missed_ticks=simulator.missed_ticks.item() + missed_by(driver))


def end_of(driver: Driver) -> str:
    """Why it has given its race up, if it has. Only a user's code can."""
    return getattr(driver, "end", "")


def missed_by(driver: Driver | None) -> int:
    """The ticks that it has not answered. Only a client can leave some out."""
    return getattr(driver, "missed_ticks", 0)


def dismiss(driver: Driver | None, last: Sensors | None = None) -> None:
    """After its race, for a driver that has a `leave`, such as one with a process to end."""
    if leave := getattr(driver, "leave", None):
        leave(last)


def drive_lap(venue: Venue, cockpit: Cockpit, policy: AnyPolicy, delay: float = 0.0, seed: int = 0) -> Lap:
    """`judge_lap`, for a policy."""
    return judge_lap(venue, Pilot(cockpit, policy), delay, seed)
