import hashlib
from pathlib import Path

import numpy as np
import pytest
from helpers import STARTER, load_track, read_json

from torcs_rl import evaluate, make_track, set_grid
from torcs_rl.world import library
from torcs_rl.world.track import BorderStyle
from torcs_rl.world.track_sets import TRACK_SETS, expanded

NAMES = [f"generated-{seed}" for seed in range(24)]


def outline(track, offset):
    places = np.linspace(0, track.length, 1000, endpoint=False)
    offsets = offset if np.ndim(offset) == 0 else offset[track.segment_at(places)]
    x, y, _ = track.pose(places, offsets)
    return x + 1j * y


def crossings(first, second):
    """Of two closed polygons. Edges that only share an end do not count."""

    def sides(points, others):
        edges = (np.roll(points, -1) - points).conj()[:, None]
        turns = (edges * (others - points[:, None])).imag
        return np.where(np.abs(turns) < 1e-6, 0, turns)

    a, b = sides(first, second), sides(second, first)
    return int(((a * np.roll(a, -1, axis=1) < 0) & (b * np.roll(b, -1, axis=1) < 0).T).sum())


def test_a_figure_of_eight_counts_as_crossing():
    turn = np.linspace(0.1, 2 * np.pi + 0.1, 50, endpoint=False)
    eight = np.sin(turn) + 1j * np.sin(2 * turn)
    assert crossings(eight, eight) == 2


@pytest.mark.parametrize("name", NAMES[:8])
def test_a_generated_track_closes_and_its_barriers_never_cross(name):
    track = load_track(name)
    start, end = np.transpose(track.pose([0, track.length]))
    np.testing.assert_allclose([*end[:2], abs(end[2])], [*start[:2], 2 * np.pi], atol=1e-6)
    np.testing.assert_allclose(track.edge_heights[:, :, 0], np.roll(track.edge_heights[:, :, 1], 1, axis=0), atol=1e-6)
    right, left = (outline(track, way * track.barrier_offsets[:, side].min(axis=1)) for side, way in enumerate((-1, 1)))
    assert crossings(right, right) == crossings(left, left) == crossings(right, left) == 0
    assert not track.curvatures[track.segment_at(track.length - np.arange(1, 100))].any()  # the grid


def test_generated_tracks_are_varied():
    tracks = list(map(load_track, NAMES))

    def span(figure):
        return min(map(figure, tracks)), max(map(figure, tracks))

    assert span(lambda track: track.width) == (8, 18)
    low, high = span(lambda track: 1 / np.abs(track.curvatures).max())
    assert low < 8 and high > 100
    low, high = span(lambda track: track.surfaces[0].friction)
    assert low < 1 and high > 1.6
    low, high = span(lambda track: np.median(track.barrier_offsets) - track.width / 2)
    assert low < 1.5 and high > 10
    low, high = span(lambda track: np.ptp(track.edge_heights.mean(axis=1)))
    assert low < 0.01 and high > 10
    assert span(lambda track: np.abs(np.diff(track.edge_heights, axis=1)).max() / track.width)[1] > 0.15
    assert span(lambda track: any(each[0].border_style == BorderStyle.KERB for each in track.verges)) == (False, True)


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("generated-0", "28c79951f715"),
        ("generated-1000000", "fa038980196c"),
        ("generated-2000049", "4677d7c6e772"),
        ("corkscrew~3", "53e691ac3631"),
    ],
)
def test_a_name_keeps_its_track_for_ever(name, digest):
    track = load_track(name)
    parts = track.lengths, 100 * track.curvatures, track.edge_heights, track.barrier_offsets, track.surfaces
    figures = " ".join(f"{np.abs(each).sum():.2f}" for each in parts)
    assert hashlib.sha256(figures.encode()).hexdigest()[:12] == digest


def test_the_fixed_sets_share_no_track():
    names = [name for key, each in TRACK_SETS.items() for name in each if not key.startswith("stock:")]
    assert len(set(names)) == len(names) == 128 + 20 + 50 + 21
    assert expanded(["a.xml", "generated:2"]) == ["a.xml", "generated-0", "generated-1"]
    for wrong in ("generated:0", "generated:many", "generated:1000001", "road:all"):
        with pytest.raises(ValueError, match="Unknown set of tracks"):
            expanded([wrong])
    with pytest.raises(ValueError, match="For a set, write tracks=generated:3"):
        load_track("generated:3")


@pytest.mark.parametrize(("key", "name"), [("seed=3", "generated-3"), ("track=corkscrew~1", "corkscrew~1")])
def test_make_track_writes_the_track_of_that_name(key, name):
    make_track.main([key, "out=my é.xml"])
    written, own = library.load_track("my é.xml"), load_track(name)
    for field in ("lengths", "curvatures", "edge_heights", "barrier_offsets", "surfaces", "pit_side"):
        np.testing.assert_allclose(getattr(written, field), getattr(own, field), atol=1e-9)
    assert (written.width, written.grid.distance_to_start) == (own.width, own.grid.distance_to_start)
    assert written.grid.track_pos == pytest.approx(own.grid.track_pos)
    assert [each[0].border_style for each in written.verges] == [each[0].border_style for each in own.verges]


def test_make_track_keeps_a_file_that_is_another_track():
    make_track.main(["seed=4"])
    make_track.main(["seed=4"])
    before = Path("generated-4.xml").read_bytes()
    with pytest.raises(ValueError, match="is another track, or has been edited"):
        make_track.main(["seed=5", "out=generated-4.xml"])
    assert Path("generated-4.xml").read_bytes() == before
    for keys, message in ([], "Give either seed="), (["track=corkscrew"], r"first variant is corkscrew~1"):
        with pytest.raises(ValueError, match=message):
            make_track.main(keys)
    with pytest.raises(ValueError, match="has no file to change"):
        set_grid.main(["track=generated-4", "distance_to_start=9"])


def test_an_edited_file_of_a_generated_name_is_not_made_again():
    make_track.main(["seed=4"])
    set_grid.main(["track=generated-4.xml", "distance_to_start=9"])
    assert library.load_track("generated-4.xml").grid.distance_to_start == 9
    assert library.load_track("generated-4.xml~2").name == "generated-4~2"
    assert load_track("generated-4").grid.distance_to_start == 25


@pytest.mark.parametrize("track", ["made.xml", "corkscrew~2"])
def test_torcs_races_a_written_track_as_we_do(torcs, track):
    make_track.main(["seed=5", "out=made.xml"])
    for sim in ("embedded", "torcs"):
        evaluate.main([f"driver={STARTER}", f"track={track}", f"sim={sim}", "physics=1.3.7", f"out={sim}.json"])
    ours, theirs = (read_json(f"{sim}.json")["runs"][0] for sim in ("embedded", "torcs"))
    assert theirs["lap_time"] == pytest.approx(ours["lap_time"], rel=0.005)
