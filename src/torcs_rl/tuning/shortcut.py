"""Finds a function that drives exactly as its whole program does. Calling it takes a sixth of the time."""

import ast
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from torcs_rl.snakeoil.constants import with_values
from torcs_rl.snakeoil.habits import habits_of
from torcs_rl.snakeoil.programs import Handshake
from torcs_rl.snakeoil.script import Script, ScriptError
from torcs_rl.task.rules import PATIENCE_FOR_OTHERS_S
from torcs_rl.tuning.candidates import Round, ScriptEvaluator, Shortcut
from torcs_rl.tuning.pool import CandidatePool
from torcs_rl.tuning.space import Range

_SMALL_STEP = 0.25


def with_shortcut(
    evaluator: ScriptEvaluator, script: Script, ranges: Sequence[Range], pool: CandidatePool
) -> ScriptEvaluator:
    """The laps must be the same with other values too, or a number that only the main block uses would be missed."""
    program = evaluator.habits
    names = [each.name for each in script.tree.body if isinstance(each, ast.FunctionDef) and "drive" in each.name]
    if not isinstance(program, Handshake) or not names:
        return evaluator
    ways = np.random.default_rng(0).uniform(-_SMALL_STEP, _SMALL_STEP, (2, len(ranges))).tolist()
    changes = ({each.constant: each.moved(way) for each, way in zip(ranges, own, strict=True)} for own in ways)
    scripts = [script, *(with_values(script, each) for each in changes)]
    terms = Round(1, 0, PATIENCE_FOR_OTHERS_S, one_version=True)
    whole = pool.drive(evaluator, scripts, terms)
    for name in dict.fromkeys(reversed(names)):
        try:
            habits = replace(habits_of(replace(script, function=name)), ray_angles=program.ray_angles)
        except ScriptError:
            return evaluator
        quick = replace(evaluator, shortcut=Shortcut(name, habits))
        if {*habits.files, script.file} == {*program.files, script.file} and pool.drive(quick, scripts, terms) == whole:
            return quick
    return evaluator
