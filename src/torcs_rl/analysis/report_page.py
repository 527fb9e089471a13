"""The page of one training run, or of several beside each other."""

import json
from collections import Counter
from collections.abc import Iterator
from html import escape

import numpy as np
import yaml

from torcs_rl.analysis import run_charts
from torcs_rl.analysis.advice import next_steps
from torcs_rl.analysis.charts import cards
from torcs_rl.analysis.lap_files import car_title, source_of
from torcs_rl.analysis.lap_page import LAP_WORDS, lap_sections
from torcs_rl.analysis.page import command, explained, heading, page, paragraph, table
from torcs_rl.analysis.run_data import Run, differing_settings
from torcs_rl.analysis.turns import name_of_event
from torcs_rl.evaluation.lap import NamedLap
from torcs_rl.world.library import name_of, split_variant
from torcs_rl.world.physics import BOTH
from torcs_rl.world.track import Track

_WORDS = ("Step", "Episode", "Return", "Evaluation")


def report_page(runs: list[Run], reference: NamedLap | None = None) -> str:
    return page(", ".join(run.name for run in runs), _sections(runs, reference))


def _sections(runs: list[Run], reference: NamedLap | None) -> Iterator[str]:
    def of(run: Run) -> str:
        return f": {run.name}" * (len(runs) > 1)

    if len(runs) > 1:
        yield f'<p class="verdict">{escape(_verdict(runs))}</p>'
    for run in runs:
        yield heading(run.name) * (len(runs) > 1) + "".join(map(paragraph, [_state(run), *_best(run), *run.lacks]))
    yield table(["run", "agent", "track and car", "sim", "TORCS", "steps", "episodes"], map(_overview, runs))
    if len(runs) > 1:
        settings = differing_settings(runs)
        yield heading("The settings that differ")
        rows = [[key, *values] for key, values in settings.items()]
        yield table(["key", *(run.name for run in runs)], rows) if rows else paragraph("None.")
    for run in runs:
        for branch in run.config.get("lineage", ()):
            rows = [
                [key, *(json.dumps(each, ensure_ascii=False) for each in pair)]
                for key, pair in branch["changes"].items()
            ]
            yield heading(f"Branched from {branch['parent']}, at step {branch['step']:,}{of(run)}")
            yield paragraph("In the charts below, the curves up to the dotted line are the parent's.", True)
            yield table(["key", "before", "after"], rows, kind="changes")
        if run.judged_tracks and run.track:
            yield heading(f"The best evaluation, by track{of(run)}")
            yield table(["track", "lap, s", "clean", "held out"], _laps_by_track(run))
            shown = "The lap below is that" if run.is_held_out else "Episodes and maps below are those"
            yield paragraph(f"{shown} of {run.track.name}. track= shows another.")
            if len(run.cars) > 1:
                yield paragraph(f"They are in {name_of(run.config['car'])}. car= shows another.")
        if run.track and run.episodes and not run.is_held_out:
            yield from _failures(run, run.track, of(run))
        yield heading(f"What to try next{of(run)}") + "".join(map(_step, next_steps(run)))
    for name, track in {run.track.name: run.track for run in runs if run.best_lap and run.track}.items():
        laps = [best_lap_of(run) for run in runs if run.best_lap and run.track and run.track.name == name]
        yield heading(f"The best lap on {name}")
        yield from lap_sections(laps, reference, track, laps[1] if len(laps) > 1 else None)
        reference = None  # it is of the first track
    for run in runs:
        if run.track and run.episodes and run.traces and run.late_failures.any():
            yield heading(f"The worst crash sites{of(run)}")
            yield paragraph("The latest cars there. The mistake is usually 100 to 200 m before the crash.", True)
            for rank, (title, charts) in enumerate(run_charts.crash_sites(run, run.track)):
                yield heading(title, 3) + cards(charts[:2] if rank else charts)
    yield heading("Evaluations") + cards(run_charts.evaluation_cards(runs), "No evaluation has a result yet.")
    yield heading("Learning") + cards(run_charts.episode_cards(runs), "No episode has ended yet.")
    if shares := [chart for run in runs for chart in run_charts.share_cards(run, of(run))]:
        yield heading("Reward and ends") + cards(shares)
    if curricula := list(run_charts.metric_cards(runs, ("curriculum/",))):
        yield heading("Curricula") + cards(curricula)
    if costs := list(run_charts.metric_cards(runs, ("cost/",))):
        yield heading("Costs") + cards(costs)
    yield heading("The learner") + cards(run_charts.metric_cards(runs, ("loss/", "policy/", "time/")))
    yield explained(*_WORDS, *(("Perturbed laps", "Score", "both", *LAP_WORDS) * any(run.track for run in runs)))
    for run in runs:
        config = escape(yaml.safe_dump(run.config, sort_keys=False, allow_unicode=True))
        yield f"<details><summary>{escape(f'Config{of(run)}')}</summary><pre>{config}</pre></details>"


def _step(line: str) -> str:
    return command(line.strip()) if line.startswith(" ") else paragraph(line)


def _verdict(runs: list[Run]) -> str:
    """Of runs beside each other."""
    if any("return" in run.best_evaluation for run in runs):
        if len({run.place for run in runs}) > 1:
            return "These runs are on different envs, so their returns cannot be compared."
        best = max(runs, key=lambda run: run.best_evaluation.get("return", -np.inf))
        return f"{best.name} has the highest return: {best.best_evaluation['return']:.1f}."
    if not (clean := [run for run in runs if run.best_evaluation.get("clean")]):
        return "None of these runs has a clean lap yet."
    if len(clean) == 1:
        return f"Only {clean[0].name} has a clean lap: {clean[0].best_evaluation['lap_time']:.3f} s."
    if reason := _why_not_comparable(clean):
        return f"The lap times of these runs cannot be compared, because {reason}."
    (time, first), (next_time, second) = sorted((run.best_evaluation["lap_time"], run.name) for run in clean)[:2]
    lead = f"{next_time - time:.3f} s faster than" if next_time - time >= 0.0005 else "level with"
    return f"{first} has the fastest clean lap: {time:.3f} s, which is {lead} {second}."


def _why_not_comparable(runs: list[Run]) -> str:
    tracks = [run.track for run in runs if run.track]
    if len({tuple(run.judged_tracks) for run in runs}) > 1 or any(not tracks[0].has_the_road_of(t) for t in tracks):
        return "they are of different tracks"
    starts = [run.best_lap["distFromStart"][0] for run in runs if run.best_lap]
    if starts and np.ptp(starts) > 1:
        return "they start at different places"
    return "they are in different cars" if len({tuple(run.cars) for run in runs}) > 1 else ""


def _state(run: Run) -> str:
    total, seconds = run.config["total_steps"], run.evaluations["seconds"][-1] if run.evaluations else 0.0
    took = f"{seconds:.0f} s" if seconds < 120 else f"{seconds / 60:.1f} minutes"
    if run.has_finished:
        return f"This run has finished. Its {run.step:,} steps took {took}."
    state = "is training" if run.is_live else "has stopped"
    return f"This run {state}, at step {run.step:,} of {total:,}. Its last evaluation came after {took}."


def _best(run: Run) -> Iterator[str]:
    """The result of best.pt, and why it was chosen."""
    best, config = run.best_evaluation, run.config
    if not best:
        yield "It has no evaluation yet."
        return
    intro = f"best.pt is from step {best['step']:,.0f}."
    if "return" in best:
        yield f"{intro} It has the highest return: {best['return']:.1f}."
        return
    over = f" over all {len(run.judged_tracks)} tracks" if len(run.judged_tracks) > 1 else ""
    over += f" in all {len(run.cars)} cars" if len(run.cars) > 1 else ""
    clean = f" {best['clean_share']:.0%} of its perturbed laps are clean." if "clean_share" in best else ""
    if best["finished"]:
        verdict = "clean" if best["clean"] else "not clean"
        yield f"{intro} Its lap{over} takes {best['lap_time']:.3f} s, and is {verdict}.{clean}"
    else:
        yield f"{intro} It drives {best['distance']:.0f} m{over}, and finishes no lap yet.{clean}"
    if "race_time" in best:
        why = (
            f"it is the fastest in traffic: {best['race_time']:.1f} s for a lap, with a cost for damage. It finishes "
            f"{best['race_finish_share']:.0%} of its races, with a median damage of {best['race_damage']:.0f}"
        )
    elif best.get("score", 0) > 0:
        why = f"it has the lowest score, {best['score']:.2f}"
    else:
        why = "no other evaluation is clean more often, or as often and faster or further"
    times = run.own_evaluations.get("lap_time", np.empty(0))
    rival = ""
    if np.nanmin(times, initial=np.inf) < best["lap_time"]:
        fastest = {key: column[np.nanargmin(times)] for key, column in run.own_evaluations.items()}
        known = fastest.get("clean_share", np.nan)  # its evaluation may have stopped early
        share = f", and {known:.0%} of its perturbed laps are clean" if known >= 0 else ""
        state = "clean" if fastest["clean"] else "not clean"
        rival = (
            f" The fastest lap is {fastest['lap_time']:.3f} s, at step {fastest['step']:,.0f}. It is {state}{share}."
        )
    yield f"It was chosen because {why}.{rival}"
    if config["sim"]["name"] == "embedded":
        yield "Times from the embedded simulator are not confirmed on real TORCS."


def _overview(run: Run) -> list[str]:
    config = run.config
    return [
        run.name,
        config["agent"]["name"],
        config["env_id"] or f"{config['track']}, {config['car']}",
        "" if config["env_id"] else config["sim"]["name"],
        "" if config["env_id"] else config["physics"] or "the server's",
        f"{run.step:,} of {config['total_steps']:,}",
        f"{len(run.episodes.get('step', ())):,}",
    ]


def _failures(run: Run, track: Track, ending: str) -> Iterator[str]:
    failed, late = run.late_failures, int(np.count_nonzero(run.episodes["step"] >= run.late_from))
    yield heading(f"Where it crashes{ending}")
    if not late:
        yield paragraph("Its cars restarted at the branch, and have not had the time for a lap since.")
        return
    yield paragraph(f"From step {run.late_from:,.0f} on, {failed.sum():,} of {late:,} training episodes failed.")
    if not failed.any():
        return
    by_turn: dict[str, Counter[str]] = {}
    places = np.column_stack([run.episodes["ended_at"].round(), np.sign(run.episodes["end_track_pos"])])
    places, which = np.unique(places[failed], axis=0, return_inverse=True)
    turns = [name_of_event(track, *place) for place in places.tolist()]
    for index, end in zip(which.ravel().tolist(), run.episodes["end"][failed].tolist(), strict=True):
        by_turn.setdefault(turns[index], Counter())[end] += 1
    rows = [
        [name, ends.total(), ", ".join(f"{end} {count}" for end, count in ends.most_common())]
        for name, ends in sorted(by_turn.items(), key=lambda item: -item[1].total())
    ]
    yield cards([table(["turn", "failures", "how"], rows, kind="failures"), run_charts.crash_map(run, track)])


def _laps_by_track(run: Run) -> Iterator[list[str]]:
    for name, (seconds, is_clean) in run.best_laps.items() if run.best_evaluation else ():
        flags = is_clean, split_variant(name)[0] not in run.trained_tracks
        yield [name, f"{seconds:.3f}" if seconds > 0 else "no lap", *("yes" if each else "no" for each in flags)]


def best_lap_of(run: Run) -> NamedLap:
    lap, best = run.best_lap, run.best_evaluation
    times = {name.partition("/")[2]: each for name, each in best.items() if name.startswith("lap_time/1.3.")}
    version = min(times, key=lambda each: abs(np.nan_to_num(times[each]) - lap["time"][-1]), default=None)
    version = version or (run.config["physics"] if run.config["physics"] != BOTH else None)
    verdict = f"{lap['distRaced'].max():.0f} m in {lap['time'][-1]:.1f} s, damage {lap['damage'][-1]:.0f}"
    source = source_of(run.config["sim"]["name"], version)
    # The telemetry ends with the tick in which the lap is complete.
    known = (each for name, each in best.items() if name.startswith("lap_time"))
    lap_times = tuple(
        sorted((float(each) for each in known if -0.001 < lap["time"][-1] - each < 0.03), reverse=True)[:1]
    )
    end = "lap" if lap_times else "" if best.get("end") == "lap" else best.get("end", "")
    rays, car_name = run.config["observation"]["ray_angles"], car_title(run.config["car"], run.config["setup"])
    return NamedLap(run.name, lap, verdict, source, rays, version, lap_times, end, run.car, car_name, run.track)
