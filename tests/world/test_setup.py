from pathlib import Path

import pytest
from helpers import BUNDLED_POLICY, ONE_LAP, ROOT, STARTER, load_car, read_json, write

from torcs_rl import evaluate, set_grid, train
from torcs_rl.builders.make import make_vector_env
from torcs_rl.world.library import load_track

WING = '<params name="mine"><section name="Rear Wing"><attnum name="angle" unit="deg" val="{}"/></section></params>'
CORKSCREW = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")


def wing_of(**keys):
    return make_vector_env(1, **keys).task.car.axles[1].wing_angle


def test_a_setup_changes_its_own_numbers_within_the_cars_range_and_names_its_slips():
    assert wing_of(setup=write("wing.xml", WING.format(3))) == pytest.approx(0.05236, abs=1e-5) != wing_of()
    assert make_vector_env(1, setup="wing.xml").task.car.engine == load_car("car1-ow1").engine
    with pytest.warns(match='"angle" in "Rear Wing" is beyond what the car allows'):
        assert wing_of(setup=write("wing.xml", WING.format(80))) < 0.6
    with pytest.warns(match='"angel" in "Rear Wing" is not in the car'):
        assert wing_of(setup=write("wing.xml", WING.format(3).replace("angle", "angel"))) == wing_of()
    with pytest.raises(ValueError, match="is given as setup="):
        wing_of(car="wing.xml")


def test_a_setup_reaches_each_simulator(sim):
    speeds = []
    for more in ([], [f"setup={write('wing.xml', WING.format(3))}"]):
        evaluate.main([f"driver={STARTER}", f"sim={sim}", "physics=1.3.7", "out=laps.json", *more])
        speeds.append(read_json("laps.json")["runs"][0]["top_speed_kmh"])
    assert speeds[1] > speeds[0] + 1


def test_a_run_keeps_its_setup_when_the_file_has_gone():
    setup = f"setup={write('wing.xml', WING.format(9))}"
    train.main([*ONE_LAP, "init=corkscrew-car1-ow1", "num_envs=2", "total_steps=2", setup, "run_dir=run"])
    with pytest.warns(match="differs from what this policy trained on"):
        evaluate.main([BUNDLED_POLICY, setup, "physics=1.3.7", "out=given.json"])
    Path("wing.xml").unlink()
    evaluate.main(["checkpoint=run", "physics=1.3.7", "out=held.json"])
    assert Path("held.run1.csv").read_bytes() == Path("given.run1.csv").read_bytes()


def test_a_road_of_an_undefined_surface_gets_torcs_friction_and_a_warning():
    road = CORKSCREW.index('name="Main Track"')
    start = CORKSCREW.index('name="surface" val="', road) + len('name="surface" val="')
    with pytest.warns(match='surface "odd-.* is not in'):
        track = load_track(write("odd.xml", f"{CORKSCREW[:start]}odd-{CORKSCREW[start:]}"))
    assert 0.8 in {surface.friction for surface in track.surfaces}


def test_set_grid_mends_a_grid_that_is_off_the_track():
    write("far.xml", CORKSCREW)
    set_grid.main(["track=far.xml", "distance_to_start=1234"])
    Path("far.xml").write_bytes(Path("far.xml").read_bytes().replace(b'val="1234"', b'val="4000"'))
    set_grid.main(["track=far.xml", "distance_to_start=10"])
    assert load_track("far.xml").grid.distance_to_start == 10
