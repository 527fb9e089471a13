import shutil
from pathlib import Path

import pytest
from helpers import DATA, ROOT

from torcs_rl import set_grid
from torcs_rl.world import library
from torcs_rl.world.library import load_track

ODD = DATA / "odd-files"
OVAL = (ODD / "grid_attribute_order.xml").read_text()
GRID = '<section type="x" name="Starting Grid"><attnum name="distance to start" val="10"/></section>'
CORKSCREW = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
OWN_DISTANCE = '<attnum name="distance to start" unit="m" val="10.0" />'


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        "<section\nname='Starting&#32;Grid' x='a > b'><attnum val='10' name='distance to start'></attnum></section>",
        '<section name="Starting Grid"><section name="x"><attnum name="distance to start"/></section></section>',
        '<section name="Other"><section name="Starting Grid"/></section><!-- <section name="Starting Grid"> -->',
        '<section name="Starting Grid"/>',
    ],
)
def test_set_grid_moves_the_grid_however_it_is_written(grid):
    Path("oval.xml").write_text(OVAL.replace(GRID, grid))
    assert set_grid.main(["track=oval.xml", "distance_to_start=100"]) == 0
    assert load_track("oval.xml").grid.distance_to_start == 100
    assert sorted(each.name for each in Path().iterdir()) == ["oval.xml", "oval.xml.bak"]


def test_set_grid_says_why_not_where_the_grid_is_in_an_included_file():
    Path("grid.xml").write_text(GRID)
    text = OVAL.replace(GRID, "&grid;").replace(
        "<params", '<!DOCTYPE params [<!ENTITY grid SYSTEM "grid.xml">]><params'
    )
    Path("oval.xml").write_text(text)
    with pytest.raises(ValueError, match="from a file that it includes"):
        set_grid.main(["track=oval.xml", "distance_to_start=100"])
    assert Path("oval.xml").read_text() == text


def saved(text, encoding="utf-8", name="my track é.xml"):
    Path(name).write_bytes(text.encode(encoding))
    return name


@pytest.mark.parametrize(
    "text",
    [
        CORKSCREW,
        CORKSCREW.replace("\n", "\r\n").replace(
            OWN_DISTANCE, f"<!-- é {OWN_DISTANCE} --><attnum val='1' unit='ft' name='distance to start'></attnum>"
        ),
        CORKSCREW.replace(OWN_DISTANCE, ""),
        CORKSCREW.replace("Starting Grid", "Other"),
    ],
    ids=["plain", "edited", "no distance", "no grid"],
)
def test_set_grid_changes_the_distance_alone_and_keeps_every_backup(text):
    name = saved(text, "cp1252")
    set_grid.main([f"track={name}", "distance_to_start=1600"])
    set_grid.main([f"track={name}", "distance_to_start=1200.5"])
    assert library.load_track(name).grid.distance_to_start == 1200.5
    assert Path(f"{name}.bak").read_bytes() == text.encode("cp1252")
    assert library.load_track(str(shutil.copy(f"{name}.bak1", "second.xml"))).grid.distance_to_start == 1600
    lost_lines = set(text.encode("cp1252").splitlines()) - set(Path(name).read_bytes().splitlines())
    assert all(b"distance to start" in line for line in lost_lines)


def test_set_grid_refuses_a_distance_off_the_track():
    name = saved(CORKSCREW)
    with pytest.raises(ValueError, match=r"between 0 and 3608\.45"):
        set_grid.main([f"track={name}", "distance_to_start=5000"])
    assert [path.name for path in Path().iterdir()] == [name]
