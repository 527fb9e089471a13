import numpy as np
from helpers import load_car, load_track

from torcs_rl.evaluation.incidents import Sighting, incidents_of

TIMES = np.arange(600) * 0.02


def sighting(places, beside=0.0, damage=(), **more):
    """Along the x axis. `damage` has pairs of a time and points."""
    ticks = {"time": TIMES, "distFromStart": places, "x": places, "y": 0 * TIMES + beside}
    ticks |= {"yaw": 0 * TIMES, "trackPos": 0 * TIMES, **{f"opponents{each}": 0 * TIMES + 200 for each in range(36)}}
    ticks["damage"] = sum((points * (time <= TIMES) for time, points in damage), 0 * TIMES)
    return Sighting(ticks | more, load_car("car1-ow1"), TIMES[-1], True, int(ticks["damage"][-1]))


def found(*field):
    return [(each.kind, each.cars, each.damage, each.from_behind) for each in incidents_of(field, load_track("forza"))]


def test_only_places_that_are_kept_count_as_passes():
    lead = np.repeat([-1, 1, -1, 1, -1], [50, 20, 200, 200, 130])
    assert [each[1] for each in found(sighting(20 * TIMES + 9), sighting(20 * TIMES + 9 + lead, 4))] == [(1, 0), (0, 1)]


def test_each_hit_of_a_pile_up_has_its_own_cars_and_damage():
    parked = sighting(0 * TIMES + 100, damage=[(2, 100), (2.5, 3000), (9, 7)])
    grazes = sighting(np.where(TIMES < 2.2, 99.0, 90.0), 1.9, [(2, 138)])
    rams = sighting(np.where(np.abs(TIMES - 2.5) < 0.1, 95.2, 80.0), damage=[(2.5, 5000)])
    assert found(parked, grazes, rams) == [
        ("contact", (1, 0), (138, 100), False),
        ("contact", (2, 0), (5000, 3000), True),
        ("crash", (0,), (7,), False),
    ]


def test_the_simulators_word_tells_a_wall_from_the_car_alongside():
    cars = [
        sighting(0 * TIMES + 9, 0, [(2, 50)], touched=TIMES > 11.9),
        sighting(0 * TIMES + 8, 1.9, touched=TIMES > 11.9),
    ]
    assert found(*cars) == [("crash", (0,), (50,), False), ("contact", (1, 0), (0, 0), False)]


def test_the_kits_robots_are_known_only_by_a_cars_own_sensors():
    own = sighting(20 * TIMES, damage=[(2, 40)], racePos=np.repeat([3, 1, 2], 200), opponents18=0 * TIMES + 4.8)
    assert found(None, None, own) == [
        ("contact", (2, None), (40, 0), True),
        *[("pass", (2, None), (), False)] * 2,
        ("pass", (None, 2), (), False),
    ]
