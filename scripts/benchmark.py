"""Measure speed and pace, each figure beside its yardstick in the same run. Use an idle machine.

python scripts/run.py benchmark NAME [ARGUMENT ...]
"""

import inspect
import sys

from benchmarks.camera import camera_pairs, camera_speed, plot_distances
from benchmarks.embedded import assembly, cores, fused, many_tracks, planning, simulator, start, threads, versions
from benchmarks.entries import answers, qualifying, recognition
from benchmarks.exported import exported
from benchmarks.fidelity import contacts, standstill
from benchmarks.learners import learning, plot_learning, update
from benchmarks.real_torcs import resets, ticks
from benchmarks.runs import against, everywhere, held_out, memory, ranks, two_cores
from benchmarks.scripts import over_the_wire, tuning
from benchmarks.traffic import hits, races

BENCHMARKS = (
    simulator,
    versions,
    many_tracks,
    fused,
    threads,
    cores,
    assembly,
    planning,
    start,
    update,
    learning,
    plot_learning,
    exported,
    recognition,
    qualifying,
    held_out,
    everywhere,
    against,
    two_cores,
    ranks,
    memory,
    tuning,
    over_the_wire,
    ticks,
    answers,
    resets,
    standstill,
    contacts,
    hits,
    races,
    camera_speed,
    camera_pairs,
    plot_distances,
)

if __name__ == "__main__":
    chosen = [function for function in BENCHMARKS if [function.__name__] == sys.argv[1:2]]
    if not chosen:
        usages = (" ".join([each.__name__, *map(str.upper, inspect.signature(each).parameters)]) for each in BENCHMARKS)
        lines = (f"{usage:<30}{each.__doc__.splitlines()[0]}" for usage, each in zip(usages, BENCHMARKS, strict=True))
        sys.exit("\n".join([__doc__, *lines]))
    chosen[0](*sys.argv[2:])
