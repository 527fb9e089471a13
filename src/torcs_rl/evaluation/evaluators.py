"""Judges a policy during a run. An evaluator holds nothing of the task, so it can work in another process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from torcs_rl.driver.cockpit import Cockpit
from torcs_rl.driver.policy import AnyPolicy
from torcs_rl.evaluation.lap import telemetry_csv
from torcs_rl.evaluation.loop import drive_lap
from torcs_rl.evaluation.perturbed import Laps, PerturbedLaps, races_at_once
from torcs_rl.evaluation.ranking import rank_of, risk_surcharge
from torcs_rl.evaluation.venue import Venue
from torcs_rl.training.interfaces import Evaluation, Evaluator

_RISK_OF_A_TOUCH = 1 / 6  # that a lap which all but touches the road is damaged in another run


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

    def evaluate(self, policy: AnyPolicy) -> Evaluation:
        """The figures of the undisturbed lap are those of the version on which it went worst."""
        own = self.cockpit
        plain = Cockpit(own.inputs, own.outputs, own.briefing, own.picture_size)  # as on race day
        laps = {venue.car.physics.version: drive_lap(venue, plain, policy) for venue in self.venues}
        lap = min(laps.values(), key=lambda each: rank_of(each.summary()))
        figures = {key: value for key, value in lap.summary().items() if key != "sector_times"}
        state = "clean" if lap.clean else f"damage {lap.damage}" if lap.valid else "invalid"
        text = f"{lap.lap_time:.3f} s ({state})" if lap.finished else f"{lap.distance:.0f} m"
        tables = {version: telemetry_csv(each) for version, each in laps.items()}
        files = {f"best_lap{self.tag}.csv": next(tables[version] for version in laps if laps[version] is lap)}
        if len(laps) > 1:
            figures |= {f"lap_time/{version}": each.lap_time for version, each in laps.items()}
            files |= {f"best_lap{self.tag}-{version}.csv": table for version, table in tables.items()}
        if self.perturbed:
            undisturbed = [each.lap_time if each.clean else np.nan for each in laps.values()]
            perturbed = self.perturbed(self.cockpit, policy)
            times = np.array([*undisturbed, *perturbed.times])
            clean = times[~np.isnan(times)]
            figures["clean_share"] = round(len(clean) / len(times), 6)
            figures["mean_lap_time"] = round(float(clean.mean()), 3) if len(clean) else lap.lap_time
            text += f", {len(clean)} of {len(times)} clean" if lap.finished or len(clean) else ""
            if self.risk_cost is not None:
                safe_share = figures["clean_share"] - self._near_misses(perturbed) / len(times)
                surcharge = risk_surcharge(self.risk_cost, safe_share or 1)
                figures["score"] = round(float(clean.mean() * surcharge), 3) if lap.clean else None
                text += f", score {figures['score']:.2f}" if lap.clean else ""
            elif lap.finished:
                text += f", mean {figures['mean_lap_time']:.2f}"
        if self.traffic:
            figures |= races_at_once(self.traffic, self.cockpit, policy)
            text += f", {figures['race_time']:.1f} s in traffic"
        return Evaluation(text, figures, files, rank_of(figures))

    def _near_misses(self, laps: Laps) -> float:
        """Of the clean laps, as a number of laps that are not."""
        gaps = laps.floor_gaps[~np.isnan(laps.times) & (laps.floor_gaps < self.floor_margin_m)].clip(0)
        return float(np.sum(1 - gaps / self.floor_margin_m)) * _RISK_OF_A_TOUCH


class MultiTrackEvaluator(Evaluator):
    def __init__(self, by_track: Mapping[str, Evaluator]) -> None:
        self._by_track = by_track

    def evaluate(self, policy: AnyPolicy) -> Evaluation:
        """A lap of each track. Times and distances are summed."""
        results = {name: evaluator.evaluate(policy) for name, evaluator in self._by_track.items()}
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
