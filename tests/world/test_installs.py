"""Tracks and cars from an install of TORCS, or from a kit."""

import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import load_car, load_track
from mock_kit import make_kit, set_number

from torcs_rl.world import library
from torcs_rl.world.install import find_install
from torcs_rl.world.track_sets import STOCK_TRACKS

NEW, OLD = (load_car("car1-ow1", physics=version) for version in ("1.3.7", "1.3.4"))


def test_a_category_lowers_a_cars_figure_but_does_not_raise_it(torcs):
    assert [round(point.revs / 0.104719755) for point in load_car("acura-nsx-sz").engine.curve[:3]] == [0, 500, 1000]


def test_a_windows_kit_gives_its_own_tracks_and_cars(torcs):
    kit = Path("Program Files é/torcs")
    for part in ("categories/*.xml", "data/tracks/*.xml", "tracks/oval/michigan/*.xml", "cars/p406/*.xml"):
        for file in torcs.install.data_dir.glob(part):
            copy = kit / file.relative_to(torcs.install.data_dir)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    shutil.move(kit / "tracks/oval/michigan/michigan.xml", kit / "tracks/oval/michigan/kit-only.xml")
    shutil.move(kit / "tracks/oval/michigan", kit / "tracks/oval/kit-only")
    for home in (kit, kit.parent):
        task = gymnasium.make_vec("torcs_rl:Torcs-v0", torcs_home=home, track="kit-only", car="p406").task
        assert task.track.same_as(load_track("michigan"))
        assert task.car == load_car("p406")


def test_the_kits_car_has_its_own_figures_and_defaults():
    def figures(car):
        gear = car.differentials[1]
        return car.wheels[0].spring.max_length, gear.lock_torque, car.gears[0].ratio / gear.ratio

    assert (figures(NEW), figures(OLD)) == (pytest.approx((0.25, 5000, -4)), pytest.approx((0.2, 300, -2)))


def test_an_install_tells_its_version_from_its_program_or_else_its_cars(torcs):
    assert (torcs.install.release, torcs.install.version) == ("1.3.7", "1.3.7")
    data = find_install(str(torcs.install.data_dir))
    assert (data.release, data.version) == (None, "1.3.7")


def test_an_edited_car_of_an_install_serves_both_versions_and_an_unedited_one_gives_way(monkeypatch):
    kit = make_kit("kit/torcs", monkeypatch)
    assert library.load_car("car1-ow1", str(kit), "1.3.7") == NEW
    set_number(kit / "cars/car1-ow1/car1-ow1.xml", "initial fuel", 20)
    assert [library.load_car("car1-ow1", str(kit), version).fuel for version in ("1.3.4", "1.3.7")] == [20, 20]


def test_bundled_files_hold_the_installs_figures(torcs):
    home = str(torcs.install.home)
    assert sorted(torcs.install.tracks) == sorted(STOCK_TRACKS)
    assert [name for name in STOCK_TRACKS if not load_track(name).same_as(load_track(name, home))] == []
    assert not load_track("corkscrew").same_as(load_track("forza", home))
    for name in ("car1-ow1", "car1-trb1"):
        assert load_car(name) == load_car(name, home)


def test_every_installed_track_closes_and_every_car_loads(torcs):
    for name in torcs.install.tracks:
        x, y, _ = load_track(name).pose([0, load_track(name).length])
        assert np.hypot(x[1] - x[0], y[1] - y[0]) < 0.3, name
    assert len({load_car(name).drive for name in torcs.install.cars}) == 3
