import numpy as np
import pytest
from helpers import load_track

from torcs_rl.world.variants import variants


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
