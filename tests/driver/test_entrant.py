"""An exported driver that is told nothing."""

import re
import runpy
from dataclasses import replace

import numpy as np
import pytest
from helpers import KIT_RECORDINGS, RECORDINGS, ROOT, entrant_of, write

from torcs_rl import export
from torcs_rl.builders.drivers import load_driver
from torcs_rl.builders.simulators import build_simulator
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import EvaluateConfig
from torcs_rl.driver.signals import Controls, Sensors
from torcs_rl.evaluation.loop import judge_lap
from torcs_rl.evaluation.venue import Venue, build_venue
from torcs_rl.sim.noise import with_noise
from torcs_rl.sim.server import write_state
from torcs_rl.world.track_sets import STOCK_TRACKS


@pytest.fixture(scope="module")
def entrant(tmp_path_factory):
    file = tmp_path_factory.mktemp("league") / "driver.py"
    export.main(["checkpoint=league", f"out={file}"])
    return entrant_of(runpy.run_path(str(file)))


def venue_for(entrant, *overrides):
    config = read_config(EvaluateConfig, ["track=corkscrew", "car=car1-ow1", "physics=1.3.4", *overrides])
    return config, build_venue(config, build_world(config), entrant.ray_angles)


def findings(entrant, *overrides, seconds=0.0, place=1):
    """What it says from that place on the grid, while the other cars stand."""
    config, venue = venue_for(entrant, *overrides)
    simulator = build_simulator(config, build_world(config), place, [entrant.ray_angles] * place, True, place)
    now = Venue(simulator, venue.track, venue.car, venue.distance_to_start, field=place).start()
    entrant.reset()
    rng, controls = np.random.default_rng(0), Controls(place)
    while now.curLapTime[-1] < seconds:
        own = now.of([place - 1])
        controls.rows[-1] = entrant.respond(write_state(with_noise(own, rng) if config.noisy else own), 0)
        now = simulator.advance(controls)
    return entrant.news


@pytest.mark.slow
@pytest.mark.parametrize("track", sorted(set(STOCK_TRACKS) - {"eroad", "dirt-4"}))
def test_it_names_track_and_car_in_the_countdown(entrant, track):
    number = STOCK_TRACKS.index(track)
    car, place = ("car1-ow1", "car1-trb1")[number % 2], 1 + number % 8
    (said,) = findings(entrant, f"track={track}", f"car={car}", f"noisy={number % 3 == 0}", place=place)
    assert said.startswith(f"track {track}, car {car}, {'in traffic' if place > 1 else 'alone'}: policy ")
    assert said.endswith(car)


@pytest.mark.parametrize(("track", "distance"), [("eroad", 25), ("dirt-4", 25), ("eroad", 1600), ("dirt-4", 1600)])
def test_it_settles_twins_as_it_drives(entrant, track, distance):
    said = findings(entrant, f"track={track}", f"distance_to_start={distance}", seconds=4)
    assert "or perhaps" in said[0]
    assert said[-1].startswith(f"track {track}, ")


@pytest.mark.parametrize(("track", "distance"), [("wheel-1", 100), ("corkscrew", 1600), ("dirt-5", 333.3)])
def test_it_knows_a_track_in_practice_and_from_a_moved_grid(entrant, track, distance):
    assert (
        findings(entrant, f"track={track}", f"distance_to_start={distance}", "noisy=true")[0].split()[1] == f"{track},"
    )


def test_it_has_the_kits_own_e_track_2(entrant):
    assert findings(entrant, f"track={ROOT / 'tracks/1.3.4/e-track-2.xml'}")[0].startswith("track e-track-2, ")
    assert entrant.lap_m == pytest.approx(3147.5, abs=0.1)


@pytest.mark.parametrize(
    ("car", "place", "policy"),
    [
        ("car1-ow1", 1, "corkscrew-car1-ow1"),
        ("car1-ow1", 2, "stock-racer-car1-ow1"),
        ("car1-trb1", 1, "qualifier-car1-trb1"),
        ("car1-trb1", 2, "any-track-racer-car1-trb1"),
    ],
)
def test_a_policy_for_the_track_comes_first_unless_it_is_blind_in_traffic(entrant, car, place, policy):
    assert findings(entrant, f"car={car}", place=place)[0].endswith(f"policy {policy}")


@pytest.mark.parametrize(
    ("recordings", "name"),
    [
        (RECORDINGS, "corkscrew.car1-ow1.fast-laps"),
        (RECORDINGS, "corkscrew.car1-trb1.into-the-left-wall"),
        (KIT_RECORDINGS, "corkscrew.car1-ow1.fast-lap"),
        (KIT_RECORDINGS, "corkscrew.car1-trb1.off-the-right"),
    ],
)
def test_real_torcs_never_makes_it_doubt(entrant, recordings, name):
    entrant.reset()
    for row in recordings[f"{name}/states"][:, None]:
        entrant.answer(Sensors(row))
    assert [said.partition(", alone")[0] for said in entrant.news] == ["track {}, car {}".format(*name.split("."))]


@pytest.mark.parametrize("change", ["track=generated-5", "track=dirt-1~2"])
def test_on_an_unknown_track_it_says_so_and_gets_round(entrant, change):
    lap = judge_lap(replace(venue_for(entrant, change)[1], patience_s=20), entrant)
    assert entrant.news[-1] == "track unknown, car car1-ow1, alone: policy no-map-car1-ow1"
    assert lap.finished
    assert lap.damage < 500


def test_the_policy_that_needs_no_map_is_exported_with_none(capsys):
    export.main(["checkpoint=no-map"])
    assert "holds no map of any track" in capsys.readouterr().out
    file = runpy.run_path("driver.py")
    assert file["ROSTER"].maps == []
    alone = entrant_of(file)
    config, venue = venue_for(alone, "track=g-track-2", "car=car1-trb1")
    told = judge_lap(venue, load_driver(config, "no-map")[1].new_driver())
    assert judge_lap(venue, alone).lap_time == pytest.approx(told.lap_time, rel=0.01)


def test_the_fallback_leaves_every_track_with_a_map_to_the_users_own_policy():
    export.main(["checkpoint=any-track-car1-ow1"])
    roster = runpy.run_path("driver.py")["ROSTER"]
    chosen = [roster.members[roster.choose(place, ["car1-ow1"], in_traffic=True)].name for place in (0, None)]
    assert chosen == ["any-track-car1-ow1", "no-map-car1-ow1"]


@pytest.mark.slow
def test_it_keeps_checking_and_drops_a_map_where_the_track_was_rebuilt(entrant):
    text = (ROOT / "tracks/e-track-5.xml").read_text(encoding="utf-8")
    left_as_right = re.sub(r'val="(lft|rgt)"', lambda turn: 'val="rgt"' if turn[1] == "lft" else 'val="lft"', text)
    write("mirrored.xml", left_as_right)
    lap = judge_lap(replace(venue_for(entrant, "track=mirrored.xml")[1], patience_s=20), entrant)
    assert entrant.news[-1].startswith("track unknown")
    assert lap.finished


@pytest.mark.slow
def test_in_an_unknown_car_it_says_so_and_gets_round(entrant, torcs):
    lap = judge_lap(replace(venue_for(entrant, "track=g-track-1", "car=p406")[1], patience_s=20), entrant)
    assert entrant.news == ["track g-track-1, car unknown, alone: no policy fits, so it drives carefully by its rays"]
    assert lap.clean


@pytest.mark.parametrize(("track", "car"), [("g-track-1", "car1-ow1"), ("e-track-5", "car1-trb1")])
def test_not_told_it_is_as_fast_as_told(entrant, track, car):
    config, venue = venue_for(entrant, f"track={track}", f"car={car}")
    told = load_driver(config, "league")[1]
    assert told.chosen == f"qualifier-{car}"
    assert judge_lap(venue, entrant).lap_time == pytest.approx(judge_lap(venue, told.new_driver()).lap_time, rel=0.003)
