"""What a policy has learnt about each place of the tracks that it knows, like a rally crew's pace notes."""

import numpy as np

from torcs_rl.driver.briefing import Briefing
from torcs_rl.driver.features import View, feature

NOTE_COLUMNS = 8
_SAME_KEY = 1e-5  # a few roundings of float32


def page_key(briefing: Briefing) -> float:
    """A number from 0 to 10 for this track in this car. Unlike a hash, it survives another machine's rounding."""
    road = np.abs(briefing.segment_curvatures) + 0.01 * (np.abs(briefing.segment_slopes) + briefing.segment_frictions)
    track = briefing.length / 100 + briefing.width + np.sum(briefing.segment_lengths * road)
    return float((track + briefing.limiter_rpm / 1777) % 10)


@feature
def lap_notes(view: View) -> np.ndarray:
    """The page and the place on it. The policy replaces these columns with its notes for that place."""
    share = view.now.distFromStart[:, None] / view.briefing.length
    key, place = np.eye(2, NOTE_COLUMNS)
    return page_key(view.briefing) * key + share * place


def lines_at(notes: dict[str, np.ndarray], observation: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The two lines of the `table` around each car, and their weights, which are 0 on a track with no page.

    `keys` has each page's, in rising order. `starts` has each page's first line, and then the number of lines.
    """
    keys, starts = notes["keys"], notes["starts"]
    page = np.minimum(np.searchsorted(keys, observation[:, 0] - _SAME_KEY), len(keys) - 1)
    first, count = starts[page], starts[page + 1] - starts[page]
    onwards, line = np.modf(observation[:, 1] % 1 * count.astype(np.float32))
    is_known = np.abs(keys[page] - observation[:, 0]) <= _SAME_KEY
    return first + np.add.outer([0, 1], line.astype(int)) % count, np.array([1 - onwards, onwards]) * is_known


def with_notes(notes: dict[str, np.ndarray], observation: np.ndarray) -> np.ndarray:
    lines, weights = lines_at(notes, observation)
    filled = observation.copy()
    filled[:, :NOTE_COLUMNS] = np.einsum("lcn,lc->cn", notes["table"].take(lines, axis=0), weights)
    return filled
