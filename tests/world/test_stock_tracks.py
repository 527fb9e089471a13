"""TORCS's own tracks come with the project."""

import re

import pytest
from helpers import ROOT

from torcs_rl.world import install, library
from torcs_rl.world.track_sets import expanded


def test_each_loads_with_no_install_and_names_its_authors(monkeypatch):
    monkeypatch.setattr(install, "_USUAL_HOMES", ())
    counts = {kind: len(expanded([f"stock:{kind}"])) for kind in ("all", "road", "oval", "dirt")}
    assert counts == {"all": 38, "road": 21, "oval": 9, "dirt": 8}
    lengths = {name: library.load_track(name).length for name in expanded(["stock:all"])}
    assert lengths["forza"] == pytest.approx(5784.1, abs=0.1)
    for name in lengths:
        text = (ROOT / f"tracks/{name}.xml").read_text(encoding="utf-8")
        assert re.search(rf"Figures from TORCS 1\.3\.7's {name}, by \w+.* GPL", text)


def test_the_kit_is_found_where_the_league_unpacks_it(monkeypatch, tmp_path):
    homes = [home.replace("C:", str(tmp_path)) for home in install._USUAL_HOMES if home.startswith("C:")]
    monkeypatch.setattr(install, "_USUAL_HOMES", homes)
    for folder in ("tracks", "categories"):
        (tmp_path / "RaceYourCode/torcs" / folder).mkdir(parents=True)
    assert install.find_install().home == tmp_path / "RaceYourCode/torcs"
