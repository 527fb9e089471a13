"""Judges a policy during a run. An evaluator holds nothing of the task, so it can work in another process."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.evaluation.lap import Lap, telemetry_csv
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.perturbed import Laps, PerturbedLaps, races_at_once
from torcs_rl.evaluation.ranking import rank_of, risk_surcharge, score_in
from torcs_rl.evaluation.venue import Venue
from torcs_rl.training.interfaces import Evaluation, Evaluator, Rank

_MOST_GAIN = 0.01  # of a lap's time, from being perturbed. About 0.3% is seen
_RISK_OF_A_TOUCH = 1 / 6  # that a lap which all but touches the road is damaged in another run


@dataclass
class _Csv:
    """A lap's telemetry. It becomes text only if a run keeps it, and only once."""

    lap: Lap
    text: str = ""

    def __call__(self) -> str:
        self.text = self.text or telemetry_csv(self.lap)
        return self.text


@dataclass
class LapEvaluator(Evaluator):
    """A lap at each venue, one for each version of TORCS, and any `perturbed` laps or races in `traffic`.

    `tag` goes into the names of its files, where several tracks share a run. With a `risk_cost`, a clean lap gets a
    `score`: the mean time of the clean laps, and that share more for each halving of their number. A lap whose
    floor comes nearer to the road than `floor_margin_m` counts as less than a whole one there.
    """

    cockpit: Cockpit
    venues: Sequence[Venue]
    perturbed: PerturbedLaps | None = None
    tag: str = ""
    traffic: Venue | None = None
    risk_cost: float | None = None
    floor_margin_m: float = 0.0
    uses_env: bool = False

    def evaluate(self, policy: AnyPolicy, to_beat: Rank = ()) -> Evaluation:
        """The figures of the undisturbed lap are those of the version on which it went worst."""
        best_score = score_in(to_beat) if self.perturbed and self.risk_cost is not None else None
        laps = self._undisturbed_laps(policy, stops_at_a_fault=best_score is not None)
        lap = min(laps.values(), key=lambda each: rank_of(each.summary()))
        figures = {key: value for key, value in lap.summary().items() if key != "sector_times"}
        state = "clean" if lap.clean else f"damage {lap.damage}" if lap.valid else "invalid"
        text = f"{lap.lap_time:.3f} s ({state})" if lap.finished else f"{lap.distance:.0f} m"
        tables = {f"best_lap{self.tag}.csv": lap}
        if len(versions := [venue.car.physics.version for venue in self.venues]) > 1:
            figures |= {f"lap_time/{each}": laps[each].lap_time if each in laps else None for each in versions}
            tables |= {f"best_lap{self.tag}-{version}.csv": each for version, each in laps.items()}
        texts = {id(each): _Csv(each) for each in laps.values()}
        files: dict[str, Callable[[], str]] = {name: texts[id(each)] for name, each in tables.items()}
        fastest = min(each.lap_time or np.inf for each in laps.values())
        if best_score and not (lap.clean and fastest * (1 - _MOST_GAIN) < best_score):
            figures |= dict.fromkeys(("clean_share", "mean_lap_time", "score"))
            return Evaluation(text, figures, files, rank_of(figures))
        if self.perturbed:
            text += self._add_perturbed(figures, self.perturbed(self.cockpit, policy), lap, list(laps.values()))
        if self.traffic:
            figures |= races_at_once(self.traffic, self.cockpit, policy)
            text += f", {figures['race_time']:.1f} s in traffic"
        return Evaluation(text, figures, files, rank_of(figures))

    def _undisturbed_laps(self, policy: AnyPolicy, stops_at_a_fault: bool) -> dict[str, Lap]:
        own, laps = self.cockpit, {}
        # A lone track's time is to the last digit that of `evaluate`. Several get the faster cockpit's rounding.
        cockpit = own if self.tag else Cockpit(own.inputs, own.outputs, own.briefing, own.picture_size)
        for venue in self.venues:
            laps[venue.car.physics.version] = lap = drive_lap(venue, cockpit, policy)
            if stops_at_a_fault and not lap.clean:
                break
        return laps

    def _add_perturbed(self, figures: dict[str, Any], perturbed: Laps, worst: Lap, undisturbed: Sequence[Lap]) -> str:
        """Returns them as text."""
        times = np.array([*(each.lap_time if each.clean else np.nan for each in undisturbed), *perturbed.times])
        clean = times[~np.isnan(times)]
        figures["clean_share"] = round(len(clean) / len(times), 6)
        figures["mean_lap_time"] = round(float(clean.mean()), 3) if len(clean) else worst.lap_time
        text = f", {len(clean)} of {len(times)} clean" if worst.finished or len(clean) else ""
        if self.risk_cost is None:
            return text + (f", mean {figures['mean_lap_time']:.2f}" if worst.finished else "")
        safe_share = figures["clean_share"] - self._near_misses(perturbed) / len(times)
        surcharge = risk_surcharge(self.risk_cost, safe_share or 1)
        figures["score"] = round(float(clean.mean() * surcharge), 3) if worst.clean else None
        return text + (f", score {figures['score']:.2f}" if worst.clean else "")

    def _near_misses(self, laps: Laps) -> float:
        """Of the clean laps, as a number of laps that are not."""
        gaps = laps.floor_gaps[~np.isnan(laps.times) & (laps.floor_gaps < self.floor_margin_m)].clip(0)
        return float(np.sum(1 - gaps / self.floor_margin_m)) * _RISK_OF_A_TOUCH


class MultiTrackEvaluator(Evaluator):
    def __init__(self, by_track: Mapping[str, Evaluator]) -> None:
        self._by_track = by_track

    def evaluate(self, policy: AnyPolicy, to_beat: Rank = ()) -> Evaluation:
        """Every track is driven, since a run's report shows each one's curve."""
        return self.joined([each.evaluate(policy) for each in self.pieces()])

    def pieces(self) -> Sequence[Evaluator]:
        return list(self._by_track.values())

    def joined(self, by_piece: Sequence[Evaluation]) -> Evaluation:
        """Times and distances are summed."""
        results = dict(zip(self._by_track, by_piece, strict=True))
        laps = [result.figures for result in results.values()]
        finished, clean = all(lap["finished"] for lap in laps), sum(lap["clean"] for lap in laps)
        figures = {
            "finished": finished,
            "clean": clean == len(laps),
            "clean_laps": clean,
            "lap_time": round(sum(lap["lap_time"] for lap in laps), 3) if finished else None,
            "distance": round(sum(lap["distance"] for lap in laps), 1),
            "widest_track_pos": max(lap["widest_track_pos"] for lap in laps),
        }
        if "clean_share" in laps[0]:
            figures["clean_share"] = round(float(np.mean([lap["clean_share"] for lap in laps])), 6)
            figures["mean_lap_time"] = round(sum(lap["mean_lap_time"] for lap in laps), 3) if finished else None
        for name, lap in zip(results, laps, strict=True):
            figures |= {f"lap_time/{name}": lap["lap_time"], f"clean/{name}": int(lap["clean"])}
        total = f"{figures['lap_time']:.1f} s" if finished else f"{figures['distance']:.0f} m"
        if figures.get("mean_lap_time"):  # by which they rank
            total = f"{figures['clean_share']:.0%} of all laps, mean {figures['mean_lap_time']:.1f} s"
        if "race_time" in laps[0]:
            figures["race_time"] = round(sum(lap["race_time"] for lap in laps), 3)
            figures["race_finish_share"] = round(float(np.mean([lap["race_finish_share"] for lap in laps])), 6)
            figures["race_damage"] = float(np.median([lap["race_damage"] for lap in laps]))
            total += f", {figures['race_time']:.1f} s in traffic"
        files = {name: text for result in results.values() for name, text in result.files.items()}
        return Evaluation(f"{clean} of {len(laps)} clean, {total}", figures, files, rank_of(figures))
