import json
from pathlib import Path

import pytest
from helpers import BUNDLED_POLICY, ROOT

from torcs_rl import evaluate
from torcs_rl.world import library


@pytest.fixture
def wider_track():
    text = (ROOT / "tracks/corkscrew.xml").read_text(encoding="utf-8")
    Path("my &track é.xml").write_text(text.replace('val="12.0"', 'val="16.0"', 1), encoding="utf-8")
    assert library.load_track("my &track é.xml").width == 16


@pytest.mark.usefixtures("wider_track")
def test_a_policy_says_when_it_is_on_another_track_or_in_another_car():
    with pytest.warns(UserWarning, match="trained with") as heard:
        evaluate.main([BUNDLED_POLICY, "track=my &track é.xml", "car=car1-trb1"])
    assert [str(each.message).split()[5] for each in heard] == ["track=corkscrew,", "car=car1-ow1,"]


def test_the_bundled_policy_laps_a_track_that_it_has_never_seen(torcs):
    with pytest.warns(UserWarning, match="16 other tracks, not forza"):
        evaluate.main(["checkpoint=any-track-car1-ow1", "track=forza", "sim=torcs", "out=laps.json"])
    assert json.loads(Path("laps.json").read_text())["runs"][0]["clean"]
