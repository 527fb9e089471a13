from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, load_track
from hypothesis import given, settings
from hypothesis import strategies as st

from torcs_rl.sim.embedded.road_tables import patch_table, segment_table
from torcs_rl.world import library
from torcs_rl.world.params import read_params, si_factor

CORKSCREW = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
OWN_DISTANCE = '<attnum name="distance to start" unit="m" val="10.0" />'


def saved(text, encoding="utf-8", name="my track é.xml"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_corkscrew_has_torcs_figures():
    track = load_track("corkscrew")
    assert (len(track.lengths), round(track.length, 2), track.width) == (606, 3608.45, 12)
    assert track.pose(0.0)[:2] == pytest.approx((456.693, 49.339), abs=0.005)
    assert (track.grid.distance_to_start, track.grid.track_pos) == pytest.approx((10, 1 / 3))


@pytest.mark.parametrize(
    ("unit", "factor"), [("cm2", 1e-4), ("km/h", 1 / 3.6), ("kg.m2", 1), ("lbs/in/s", 17.858), ("", 1)]
)
def test_units(unit, factor):
    assert si_factor(unit) == pytest.approx(factor, rel=1e-4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_track_as_a_windows_editor_saves_it_is_the_same_track(encoding):
    text = CORKSCREW.replace("\n", "\r\n").replace("<!--", "<!-- Espié", 1)
    assert library.load_track(saved(text, encoding)).same_as(load_track("corkscrew"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CORKSCREW[:5000], "not well-formed XML"),
        ("<html></html>", "not a TORCS file"),
        ((ROOT / "cars/car1-ow1.xml").read_text(encoding="utf-8"), "not a track"),
        (CORKSCREW.replace('val="153.7"', 'val="153,7"'), '"radius" in section "s1" is "153,7"'),
        (CORKSCREW.replace('val="153.7"', 'val="0"'), 'segment "s1" needs a length'),
        (CORKSCREW.replace(OWN_DISTANCE, OWN_DISTANCE.replace("10.0", "4000")), "between 0 and 3608"),
        (CORKSCREW.replace('length" unit="m" val="8.0"', 'length" unit="m" val="1e-9"'), "limit of 20000 segments"),
        (CORKSCREW + " " * 8_000_000, "limit of 8 MB"),
    ],
    ids=range(8),
)
def test_a_broken_track_is_refused_with_the_cause(text, message):
    with pytest.raises(ValueError, match=message):
        library.load_track(saved(text))


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(ValueError, match='Did you mean "corkscrew"'):
        library.load_track("corkscrow")


def test_entities_reach_only_xml_files_beside_the_track(tmp_path):
    (tmp_path / "track").mkdir()
    for name in ("outside.xml", "track/notes.txt", "track/beside.xml"):
        saved('<section name="included"/>', name=name)

    def including(reference):
        text = f'<!DOCTYPE params [<!ENTITY e SYSTEM "{reference}">]><params>&e;</params>'
        return read_params(Path(saved(text, name="track/track.xml")))

    assert including("beside.xml").has("included")
    for reference in ("../outside.xml", "notes.txt", str(tmp_path / "outside.xml")):
        with pytest.raises(ValueError, match="no XML file beside it"):
            including(reference)


def track_xml(pieces):
    sections = "".join(
        f'<section name="{index}"><attstr name="type" val="{kind}"/>'
        + "".join(f'<attnum name="{name}" val="{value!r}"/>' for name, value in numbers.items())
        + "</section>"
        for index, (kind, numbers) in enumerate(pieces)
    )
    header = '<section name="Header"><attnum name="version" val="4"/></section>'
    main = f'<section name="Main Track"><section name="Track Segments">{sections}</section></section>'
    return f"<params>{header}{main}</params>"


@given(st.floats(20, 500), st.floats(1, 2000), st.floats(1, 50), st.sampled_from(["lft", "rgt"]))
def test_any_oval_closes_at_its_geometric_length(radius, straight, step, way):
    cut = {"profil steps length": step}
    track = library.load_track(
        saved(track_xml([("str", {"lg": straight} | cut), (way, {"radius": radius, "arc": np.pi} | cut)] * 2))
    )
    x, y, _ = track.pose([0, track.length])
    assert track.length == pytest.approx(2 * straight + 2 * np.pi * radius)
    assert np.hypot(x[1] - x[0], y[1] - y[0]) < 1e-6


KEYS = ["lg", "radius", "end radius", "arc", "grade", "z end", "banking end", "profil steps", "profil steps length"]
WILD_PIECE = st.tuples(st.sampled_from(["str", "lft", "rgt"]), st.dictionaries(st.sampled_from(KEYS), st.floats()))


def assert_usable_or_refused_by_name(file):
    try:
        track = library.load_track(file)
    except ValueError as error:
        assert file in str(error)
    else:
        assert all(np.isfinite(table(track)).all() for table in (segment_table, patch_table))


@settings(max_examples=300)
@given(WILD_PIECE)
def test_any_numbers_give_a_usable_track_or_an_error_that_names_the_file(piece):
    usual = {"lg": 100, "radius": 50, "arc": 3}
    assert_usable_or_refused_by_name(saved(track_xml([("lft", usual), (piece[0], usual | piece[1])])))


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers(0, len(CORKSCREW)), st.integers(0, 300), st.text('<>/"=&;.-e019 \0é', max_size=6))
def test_a_garbled_file_gives_a_usable_track_or_an_error_that_names_it(place, length, junk):
    assert_usable_or_refused_by_name(saved(CORKSCREW[:place] + junk + CORKSCREW[place + length :]))
