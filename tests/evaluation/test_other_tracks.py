import json
import math
from pathlib import Path

import pytest
from helpers import BUNDLED_POLICY, ROOT, write

from torcs_rl import api, evaluate
from torcs_rl.world import library
from torcs_rl.world.params import params_from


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


def test_the_bundled_policy_laps_a_track_that_it_has_never_seen(torcs, recwarn):
    evaluate.main(["checkpoint=any-track-car1-ow1", "track=forza", "sim=torcs", "out=laps.json"])
    assert not recwarn.list
    assert json.loads(Path("laps.json").read_text())["runs"][0]["clean"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "radius", "friction"), [(15, 100, 2.0), (9, 6, 1.2), (9, 8, 1.0), (9, 7, 2.0), (20, 250, 0.8)]
)
def test_the_bundled_policy_does_not_park_on_a_plain_oval_or_between_two_hairpins(width, radius, friction):
    pieces = [{"type": "str", "lg": 400}, {"type": "lft", "radius": radius, "arc": math.pi}] * 2
    sides = {f"{side} Side": {"width": 1} for side in ("Left", "Right")}
    main = {
        "width": width,
        "surface": "road",
        **sides,
        "Track Segments": {f"s{i}": each for i, each in enumerate(pieces)},
    }
    contents = {"Header": {"version": 4}, "Surfaces": {"road": {"friction": friction}}, "Main Track": main}
    write("own.xml", params_from(Path("own.xml"), contents).to_xml())
    assert api.evaluate(checkpoint="any-track-car1-ow1", track="own.xml")["finish_rate"] == 1
