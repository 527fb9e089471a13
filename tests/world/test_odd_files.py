"""Track and car files as editors and source trees leave them."""

import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, ROOT

from torcs_rl.builders.make import make_env
from torcs_rl.world.library import load_car, load_track

ODD = DATA / "odd-files"
OVAL = (ODD / "grid_attribute_order.xml").read_text()


def test_an_empty_number_is_0_as_in_torcs(sim):
    with pytest.warns(match='"end radius" of 0'), pytest.warns(match="ends 120 m from where it starts"):
        env = make_env(track=ODD / "empty_number.xml", sim=sim, spawn="grid", termination={"barrier": None})
    with closing(env):
        env.reset(seed=0)
        assert env.batch.sensors.distFromStart[0] == pytest.approx(588.5 - 25, abs=0.05)
        while "end" not in (info := env.step(np.array([0, 0.3]))[4]):
            assert np.isfinite(env.batch.sensors.rows).all()
        assert info["end"] in ("lost", "damaged")


def test_an_empty_text_is_the_default_and_a_number_may_be_hexadecimal():
    odd = OVAL.replace('val="12"', 'val="0xC"').replace(
        '"lg" val="200"/>', '"lg" val="200"/><attstr name="profil" val=""/>'
    )
    Path("odd.xml").write_text(odd)
    assert load_track("odd.xml").same_as(load_track(str(ODD / "grid_attribute_order.xml")))


def test_sections_without_names_get_a_warning():
    with pytest.warns(match='4 entries or sections without a name, the first in "Track Segments"'):
        assert load_track(str(ODD / "nameless_segments.xml")).length == pytest.approx(777, abs=0.1)


@pytest.mark.parametrize(
    "place", ["cars/models/mine", "cars/categories/MyClass", "cars/categories", "categories", "categories/MyClass"]
)
def test_a_cars_own_category_is_found_near_it(place):
    for folder in ("cars/models/mine", place):
        Path(folder).mkdir(parents=True, exist_ok=True)
    car = Path("cars/models/mine/mine.xml")
    car.write_text('<params name="mine"><section name="Car"><attstr name="category" val="MyClass"/></section></params>')
    with pytest.raises(FileNotFoundError, match=r"Put MyClass\.xml beside it"):
        load_car(str(car))
    shutil.copy(ROOT / "cars/car1-trb1.xml", Path(place, "MyClass.xml"))
    assert load_car(str(car)) == load_car("car1-trb1")
