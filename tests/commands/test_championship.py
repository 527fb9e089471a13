import re
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, Page, read_json, write

from torcs_rl import api, evaluate, race, report

TRACKS = "tracks=[generated-4, my &é.xml]"
NAMES = ["generated-4", "my &é"]


@pytest.fixture(autouse=True)
def files():
    Path("my &é.xml").write_bytes((ROOT / "tracks/corkscrew.xml").read_bytes())
    write("slow.py", "def drive(s): return dict(accel=0.3, steer=s['angle'], meta=s['curLapTime'] > 2)")
    write("fast.py", "def drive(s): return dict(accel=0.5, steer=s['angle'], meta=s['curLapTime'] > 2)")


def test_evaluate_drives_each_track_as_it_would_alone(capsys):
    runs = api.evaluate(driver="slow.py", tracks=["generated-4", "my &é.xml"], out="all.json")["runs"]
    assert [(run["track"], run["physics"]) for run in read_json("all.json")["runs"]] == [
        (name, version) for name in NAMES for version in ("1.3.7", "1.3.4")
    ]
    assert list(read_json("all.json")["by_track"]) == NAMES
    assert "clean runs" in capsys.readouterr().out
    alone = api.evaluate(driver="slow.py", track="my &é.xml")["runs"]
    assert np.array_equal(runs[3]["telemetry"]["x"], alone[1]["telemetry"]["x"])
    assert not np.array_equal(runs[1]["telemetry"]["x"], alone[1]["telemetry"]["x"])


def test_the_report_has_one_table_and_each_tracks_own_page_and_can_show_one_closely():
    for name in ("slow", "fast"):
        evaluate.main([f"driver={name}.py", TRACKS, "physics=1.3.7", f"out={name}.json"])
    report.main(["laps=slow.json,fast.json"])
    page = Page("slow-vs-fast.html")
    assert [row[0] for row in page.tables[""]] == [*NAMES, "clean runs"]
    assert page.tables[""][-1][1:] == ["0 of 2", "0 of 2"]
    assert len(page.values("data-replay")) == 2

    report.main(["laps=slow.json", "track=my &é", "reference=fast.json"])
    assert "slow on my &é" in Page("slow.my &é.html").text
    with pytest.raises(ValueError, match="has no lap of forza"):
        report.main(["laps=slow.json", "track=forza"])
    report.main(["laps=slow.json", "reference=fast.json"])
    assert [row[4].partition(":")[0] for row in Page("slow.html").tables["weakest"]] == ["fast"] * 2


def test_a_race_on_each_track_counts_towards_one_table():
    race.main(["drivers=slow.py,fast.py", TRACKS, "runs=2", "out=cup.json"])
    results = read_json("cup.json")
    assert [each["track"] for each in results["races"]] == [NAMES[0]] * 2 + [NAMES[1]] * 2
    assert [each["track"] for each in results["runs"]] == [NAMES[0]] * 4 + [NAMES[1]] * 4
    report.main(["laps=cup.json"])
    page = Page("cup.html")
    assert [row[-2:] for row in page.tables[""][:2]] == [["out, out", "out, out"]] * 2
    assert re.findall(r"Race (\d):", page.text) == ["1", "2", "3", "4"]
    with pytest.raises(ValueError, match="Add track=NAME"):
        report.main(["laps=cup.json", "race=2"])
    report.main(["laps=cup.json", "track=my &é", "race=2"])
    assert Page("cup.my &é.html").values("data-race") == ["1", "2"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["tracks=corkscrew,corkscrw"], 'Did you mean "corkscrew"'),
        (["tracks=generated:2,generated-1"], 'two of the name "generated-1"'),
        (["tracks=generated:2", "track=corkscrew"], "either track= or tracks="),
        (["tracks=generated:2", "video=lap.mp4"], "one track="),
    ],
)
def test_a_championship_is_refused_before_its_first_lap(keys, message):
    for main, driver in (evaluate.main, "driver=slow.py"), (race.main, "drivers=slow.py"):
        with pytest.raises(ValueError, match=message):
            main([driver, *keys, "out=laps.json"])
    assert not Path("laps.json").exists()
