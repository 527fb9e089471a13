"""Finds the numbers that matter, by changing them and driving one lap for each change."""

from collections.abc import Callable, Generator, Sequence
from itertools import groupby
from typing import NamedTuple

from torcs_rl.snakeoil.constants import Value
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.trial_log import Trial

Values = dict[str, Value]  # those that differ from the script's own
Score = Callable[[Trial], float]

_FEWEST_SCREENED, _MOST_SCREENED, _MOST_SEARCHED = 10, 120, 24
_FURTHER_STEPS, _MOST_FOLLOWED = (2, 4), 12
_LEAST_GAIN_S = 0.02


class Findings(NamedTuple):
    ranges: list[Range]  # that are worth a search, the most promising first
    gains: dict[str, float]  # of each by itself, in seconds of score
    start: Values
    effective: int  # numbers that change the lap at all
    repeats: bool  # the script drives the same lap twice


def screen(
    ranges: Sequence[Range], score: Score, laps_left: Callable[[], float]
) -> Generator[list[Values], list[Trial], Findings]:
    """Yields candidates, and is sent their trials. Most code of a client never drives, so whole functions go first.

    After those it asks how many laps it may still drive.
    """
    ordered = sorted(ranges, key=lambda each: each.constant.scope)
    groups = {scope: list(group) for scope, group in groupby(ordered, lambda each: each.constant.scope)}
    original, again, *tried = yield [{}, {}, *({each.name: each.moved(1) for each in own} for own in groups.values())]
    live = {scope for scope, trial in zip(groups, tried, strict=True) if trial.result != original.result}
    laps = laps_left()
    most_screened = int(min(max(laps / 3, _FEWEST_SCREENED), _MOST_SCREENED))
    most_followed = int(min(max(laps / 20, 0), _MOST_FOLLOWED))
    screened = [each for each in ranges if each.constant.scope in live][:most_screened]

    moves = [(each, way) for each in screened for way in (1, -1) if each.moved(way) != each.constant.value]
    tried = yield [{each.name: each.moved(way)} for each, way in moves]
    best: dict[Range, tuple[float, int, Values]] = {}  # gain, way and values
    probes: dict[Range, list[Trial]] = {each: [] for each in screened}
    for (each, way), trial in zip(moves, tried, strict=True):
        probes[each].append(trial)
        gain = score(original) - score(trial)
        if trial.result != original.result and (each not in best or gain > best[each][0]):
            best[each] = gain, way, trial.values

    def gainers() -> list[Range]:
        return sorted((each for each in best if best[each][0] > _LEAST_GAIN_S), key=lambda each: -best[each][0])

    moves = [(each, best[each][1] * steps) for each in gainers()[:most_followed] for steps in _FURTHER_STEPS]
    tried = yield [{each.name: each.moved(way)} for each, way in moves]
    for (each, way), trial in zip(moves, tried, strict=True):
        best[each] = max(best[each], (score(original) - score(trial), way, trial.values), key=lambda move: move[0])

    start = yield from _combine(original, [best[each][2] for each in gainers()[: max(most_followed, 2)]], score)
    searched = sorted(best, key=lambda each: -max(3 * best[each][0], _slope(original, probes[each])))[:_MOST_SEARCHED]
    sized = [each._replace(step=each.step * _step_share(original, probes[each], score)) for each in searched]
    gains = {each.name: best[each][0] for each in searched}
    return Findings(sized, gains, start, len(best), again.result == original.result)


def _slope(original: Trial, probes: list[Trial]) -> float:
    """The seconds between its two laps. A number that loses time one way and crashes the other is where the pace is."""
    times = [each.result.times[0] or original.result.times[0] or 0.0 for each in probes]
    return max(times) - min(times)


def _step_share(original: Trial, probes: list[Trial], score: Score) -> float:
    """Small steps for a number with a large effect, since all move at once."""
    return 0.5 if max(map(score, probes)) > 1.03 * score(original) else 1.5


def _combine(current: Trial, changes: list[Values], score: Score) -> Generator[list[Values], list[Trial], Values]:
    """Changes that each gain may crash the car together, so it adds those that still gain, one round after another."""
    while changes:
        together = [dict(pair for each in changes[:count] for pair in each.items()) for count in (2, 4, 8)]
        candidates = [current.values | each for each in [*changes, *together[: len(changes) // 2]]]
        tried = yield candidates
        gaining = sorted((each for each in tried if score(each) < score(current) - _LEAST_GAIN_S), key=score)
        if not gaining:
            break
        current, singles = gaining[0], [each for each in gaining if any(each is one for one in tried[: len(changes)])]
        changes = [changes[candidates.index(each.values)] for each in singles]
        changes = [each for each in changes if not each.items() <= current.values.items()]
    return current.values
