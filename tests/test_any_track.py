import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from helpers import BUNDLED_POLICY, RAYS, ROOT, load_car, load_track, read_rows, sensors_with

from torcs_rl import evaluate, report, train
from torcs_rl.analysis.line_follower import follow_lap
from torcs_rl.config.build import build_venue, build_world
from torcs_rl.config.compose import compose
from torcs_rl.driver import features
from torcs_rl.task.briefing import brief
from torcs_rl.world import library
from torcs_rl.world.variants import variants

TWO_TRACKS = "tracks=[corkscrew, my &track é.xml]"
SMALL = ["experiment=any_track", "track_variants=1", "num_envs=9", "agent.hidden=[16]", "rollout_steps=450"]
UNSCHEDULED = ["agent.final_lr_share=1", "reward.crash.weight=4"]  # so that the length of the run does not matter


@pytest.fixture
def wider_track():
    text = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
    Path("my &track é.xml").write_text(text.replace('val="12.0"', 'val="16.0"', 1), encoding="utf-8")
    assert library.load_track("my &track é.xml").width == 16


@pytest.mark.parametrize(
    "world",
    [
        "track=dirt-5 car=car1-ow1",
        "track=g-track-1 car=155-DTM",  # four-wheel drive
        "track=e-track-5 car=p406",  # front-wheel drive
        "track=michigan car=acura-nsx-sz",  # its torque curve has other revs than its category's
    ],
)
def test_a_rule_based_lap_takes_as_long_as_on_torcs(torcs, world):
    times = []
    for sim in ("embedded", "torcs"):
        config = compose("evaluate", [*world.split(), f"sim={sim}"])
        venue = build_venue(config, build_world(config), RAYS)
        with closing(venue.simulator):
            times.append(follow_lap(venue, brief(venue.track, venue.car, "car"))[0])
    assert times[0] == pytest.approx(times[1], rel=0.005)
    assert times[0] > 30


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


def test_variants_of_a_track_differ_and_close_and_every_other_is_a_mirror_image():
    track = load_track("corkscrew")
    copies = variants(track, 4, np.random.default_rng(0))
    assert len({each.length for each in (track, *copies)}) == len({each.width for each in (track, *copies)}) == 5
    for copy, sign in zip(copies, (-1, 1, -1, 1), strict=True):
        x, y, heading = copy.pose([0, copy.length])
        assert np.hypot(np.diff(x), np.diff(y)) < 0.5
        assert np.diff(heading) == pytest.approx(sign * 2 * np.pi, abs=0.01)
        assert np.ptp(copy.lengths / track.lengths) > 0.3
        assert [pair[::sign] for pair in copy.verges] == track.verges
        tilt, original_tilt = (np.diff(each.edge_heights, axis=1) / each.width for each in (copy, track))
        assert tilt == pytest.approx(sign * original_tilt)


@pytest.mark.usefixtures("wider_track")
def test_a_run_on_two_tracks_drives_both_resumes_exactly_and_is_reported():
    train.main([*SMALL, *UNSCHEDULED, TWO_TRACKS, "total_steps=2700", "run_dir=whole"])
    train.main([*SMALL, *UNSCHEDULED, TWO_TRACKS, "total_steps=1080", "run_dir=halves"])
    train.main(["resume=halves", "total_steps=2700"])
    episodes = read_rows("whole/episodes.csv")
    assert episodes == read_rows("halves/episodes.csv")
    assert {row["track"] for row in episodes} == {"corkscrew", "corkscrew~1", "my &track é", "my &track é~1"}
    assert Path("whole/best_lap.corkscrew.csv").read_bytes() != Path("whole/best_lap.my &track é.csv").read_bytes()

    report.main(["run_dir=whole", "track=my &track é"])
    page = Path("whole/report.html").read_text(encoding="utf-8")
    assert "those of my &amp;track é" in page
    assert f"<td>{sum(row['track'] == 'my &track é' for row in episodes)}</td>" in page
    with pytest.raises(ValueError, match="did not train on forza"):
        report.main(["run_dir=whole", "track=forza"])


@pytest.mark.usefixtures("wider_track")
def test_a_policy_says_when_it_is_on_another_track_or_in_another_car():
    with pytest.warns(UserWarning, match="trained with") as heard:
        evaluate.main([BUNDLED_POLICY, "track=my &track é.xml", "car=car1-trb1"])
    assert [str(each.message).split()[5] for each in heard] == ["track=corkscrew,", "car=car1-ow1,"]


def test_the_bundled_policy_laps_a_track_that_it_has_never_seen(torcs):
    with pytest.warns(UserWarning, match="16 other tracks, not forza"):
        evaluate.main(["checkpoint=any-track-car1-ow1", "track=forza", "sim=torcs", "out=laps.json"])
    assert json.loads(Path("laps.json").read_text())["runs"][0]["clean"]


def test_the_inputs_show_the_corkscrews_crest_and_dip_ahead():
    briefing = brief(load_track("corkscrew"), load_car("car1-ow1"), "car")

    def seen(function, place, **settings):
        sensors = sensors_with(distFromStart=place, speedX=72)
        return function(features.View(sensors, sensors, np.zeros((1, 2)), briefing), **settings)[0]

    steepest = load_track("corkscrew").starts[briefing.segment_slopes.argmin()]
    assert 2400 < steepest < 2560
    here, ahead = seen(features.slope_ahead, steepest + 1 - 200, seconds=[0, 10])
    assert ahead < -1 < here
    _, dip_after, crest_before, crest_after = seen(features.humps_ahead, steepest - 60, metres=[0, 60, 120])
    assert crest_before < min(crest_after, -0.5)
    assert dip_after > 0.5
    assert np.abs(seen(features.humps_ahead, 3600, metres=[0, 50])).max() < 0.3  # the start's straight, over the line


def test_overspeed_shows_a_chicane_in_time_to_brake():
    lengths, curvatures = np.array([2000.0, 20, 20, 2000]), np.array([0, 1 / 18, -1 / 18, 0])
    briefing = replace(
        brief(load_track("corkscrew"), load_car("car1-ow1"), "car"),
        segment_lengths=lengths,
        segment_curvatures=curvatures,
        segment_slopes=0.0,
        segment_frictions=1.0,
    )
    assert briefing.speed_limits[:, 0].min() == pytest.approx(18)  # v² = 18 m/s² times the radius

    def overspeed(place):
        sensors = sensors_with(distFromStart=place, speedX=3.6 * 63)  # 100 m of braking from 18 m/s
        return features.overspeed(features.View(sensors, sensors, np.zeros((1, 2)), briefing), seconds=[0])[0]

    assert overspeed(1880)[0] < 0 < overspeed(1920)[0]
    assert overspeed(2100).max() < -1
