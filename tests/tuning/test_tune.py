import re
import shutil
import signal
import sys
from pathlib import Path

import pytest
from helpers import STARTER, command, read_json, running, wait_until, write

from torcs_rl import evaluate, tune
from torcs_rl.builders.worlds import build_world
from torcs_rl.config.compose import read_config
from torcs_rl.config.schema import TuneConfig
from torcs_rl.evaluation.ranking import rank_of
from torcs_rl.snakeoil.constants import constants_of
from torcs_rl.snakeoil.script import read_script
from torcs_rl.tuning import search
from torcs_rl.tuning.candidates import CandidateLaps
from torcs_rl.tuning.screening import screen
from torcs_rl.tuning.space import Range
from torcs_rl.tuning.summary import show_winner
from torcs_rl.tuning.trial_log import Trial

QUICK = ["driver=my.py", "+space.BRAKING=[6,14]", "+space.TOP_SPEED=[150,260]", "physics=1.3.7", "runs=1", "cores=1"]


@pytest.fixture(autouse=True)
def with_the_starter(monkeypatch, in_scratch_folder):
    shutil.copy(STARTER, "my.py")
    monkeypatch.setattr(search, "FINALISTS", 2)
    monkeypatch.setattr(search, "FINAL_LAPS", 2)


def test_clean_laps_come_first_then_any_lap_and_then_distance():
    def lap(time, clean, distance):
        return CandidateLaps([time], [clean], [distance], "")

    order = [
        lap(90, True, 3618),
        lap(200, True, 3618),
        lap(70, False, 3618),
        lap(None, False, 900),
        lap(None, False, 9),
    ]
    assert sorted(order[::-1], key=lambda each: rank_of(each.figures), reverse=True) == order


@pytest.mark.slow
def test_with_no_space_it_finds_the_numbers_that_matter_and_gains_by_them(capsys):
    with Path("my.py").open("a") as file:
        file.write("\n\nUNUSED = 7.5\n")
    tune.main(["driver=my.py", "physics=1.3.7", "trials=140", "cores=1"])
    printed = capsys.readouterr().out
    searched = printed.partition("These are searched")[2].partition("trials")[0]
    assert "BRAKING" in searched
    assert "UNUSED" not in searched
    before, after = map(float, re.search(r"(\S+) s before, (\S+) s after", printed).groups())
    assert after < 0.95 * before


def test_minutes_ends_a_search_that_has_trials_left():
    tune.main([*QUICK, "minutes=0.01", "trials=9999"])
    assert len(read_json("my_tuned.trials.json")["trials"]) < 100


def test_a_winner_is_never_slower_and_no_cleaner():
    def trial(times, clean):
        return Trial({"x": times[0]}, CandidateLaps(times, clean, [3618] * len(times), ""))

    original = trial([100, None, 100, 100, 100], [False] * 5)
    assert not search._is_a_gain(trial([110] * 5, [False] * 5), original, 1)  # though it finishes more laps
    assert not search._is_a_gain(trial([101, 90, 90, 90, 90], [False] * 5), original, 1)  # as evaluate would show
    assert search._is_a_gain(trial([110] * 5, [True] * 5), original, 1)
    assert search._is_a_gain(trial([99] * 5, [False] * 5), original, 1)


@pytest.mark.slow
def test_the_tuned_copy_is_faster_as_predicted_and_the_original_is_untouched(capsys):
    tune.main([*QUICK, "trials=24", "out=tuned.py"])
    printed = capsys.readouterr().out
    assert Path("my.py").read_bytes() == STARTER.read_bytes()
    lines = zip(*(Path(name).read_text(encoding="utf-8").splitlines() for name in ("my.py", "tuned.py")), strict=True)
    assert [old.split()[0] for old, new in lines if old != new] == ["TOP_SPEED", "BRAKING"]
    for name in ("my", "tuned"):
        evaluate.main([f"driver={name}.py", "physics=1.3.7", f"out={name}.json"])
    before, after = (read_json(f"{name}.json")["best_clean_lap"] for name in ("my", "tuned"))
    assert after < before - 1
    assert f"{before:.3f} s before, {after:.3f} s after" in printed
    shown = next(line for line in printed.splitlines() if line.startswith("BRAKING")).split()[2]
    assert f"BRAKING = {shown}" in Path("tuned.py").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("sampler", ["tpe", "cmaes"])
def test_a_resumed_search_is_the_unbroken_one_and_workers_drive_as_one_process_does(monkeypatch, sampler):
    monkeypatch.setattr("torcs_rl.tuning.samplers.POPULATION", 4)
    monkeypatch.setitem(globals(), "QUICK", [*QUICK, f"sampler={sampler}", "track=e-track-5"])
    monkeypatch.setattr(search, "CARS_IN_A_ROUND", 4)
    tune.main([*QUICK, "trials=8", "out=whole.py", "cores=2"])
    for trials in (4, 8):
        tune.main([*QUICK, f"trials={trials}", "out=parts.py"])
    assert read_json("parts.trials.json")["trials"] == read_json("whole.trials.json")["trials"]
    kept = Path("parts.trials.json").read_bytes()
    with pytest.raises(ValueError, match="another space"):
        tune.main([*QUICK, "+space.AIM_GAIN=[0,1]", "out=parts.py"])
    assert Path("parts.trials.json").read_bytes() == kept


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
def test_ctrl_c_keeps_the_best_so_far():
    with running(command("tune", *QUICK, "runs=16", "trials=9999")) as process:
        wait_until(Path("my_tuned.py").exists)
        process.send_signal(signal.SIGINT)
        printed = process.communicate(timeout=60)[0]
    assert process.returncode == 130
    assert f"Stopped after {len(read_json('my_tuned.trials.json')['trials'])} trials" in printed
    assert "Traceback" not in printed


@pytest.mark.slow
def test_a_candidate_that_fails_ends_only_its_own_lap():
    with Path("my.py").open("a") as file:
        file.write("    assert BRAKING < 10 or speed < 50\n")
    with pytest.warns(UserWarning, match=r"my\.py, line \d+, .*AssertionError"):
        tune.main([*QUICK, "trials=8", "track=e-track-5"])
    trials = read_json("my_tuned.trials.json")["trials"]
    assert all(bool(each["error"]) == (each["values"]["BRAKING"] >= 10) for each in trials)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("+space.BRAKNG=[1,2]", "Did you mean BRAKING"),
        ("+space.AIM_GAIN=[2,1]", "LOW below HIGH"),
        ("+space.AIM_GAIN=3", "LOW below HIGH"),
        ("+space.GEAR_SPEEDS=[1,2]", "several numbers"),
        ("+space.RAY_ANGLES.3=[-9,-5]", "no ray's angle"),
        ("out=my.py", "the script itself"),
        ("out=other.py", "a file of your own"),
        ("sim=torcs", "sim=embedded"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(override, message):
    write("other.py", "mine")
    with pytest.raises((ValueError, OSError), match=message):
        tune.main([*QUICK, override])
    assert {each.name: each.read_bytes() for each in Path().glob("*.*")} == {
        "my.py": STARTER.read_bytes(),
        "other.py": b"mine",
    }


def test_a_script_that_waits_before_it_starts_gets_the_lap_that_evaluate_gives_it():
    with Path("my.py").open("a") as file:
        file.write("    controls['gear'] *= sensors['curLapTime'] > 8\n")
    tune.main([*QUICK, "trials=1"])
    evaluate.main(["driver=my.py", "physics=1.3.7", "out=my.json"])
    assert read_json("my_tuned.trials.json")["trials"][0]["times"] == [read_json("my.json")["best_clean_lap"]] != [None]


def test_a_short_search_screens_fewer_numbers():
    script = read_script(write("many.py", "".join(f"GAIN_{n} = 0.5\n" for n in range(60)) + "def drive(s): pass"))
    ranges = [Range(each._replace(scope="all"), 0.0, 1.0, 0.1) for each in constants_of(script).values()]

    def probes(laps):
        steps = screen(ranges, lambda trial: trial.result.times[0], lambda: laps)
        first = next(steps)
        return len(steps.send([Trial(each, CandidateLaps([90 + len(each)], [True], [3618], "")) for each in first]))

    assert (probes(45), probes(sys.maxsize)) == (30, 120)


def test_only_numbers_that_have_changed_are_listed(capsys):
    constants = constants_of(read_script("my.py"))
    ranges = {name: Range(constants[name], 0, 300, 1) for name in ("BRAKING", "TOP_SPEED")}
    laps = CandidateLaps([90.0], [True], [3618], "")
    winner = Trial({"BRAKING": constants["BRAKING"].value, "TOP_SPEED": 251}, laps)
    show_winner(Trial({}, laps), winner, ranges, build_world(read_config(TuneConfig, ["physics=1.3.7"])), False)
    assert re.findall(r"(?m)^[A-Z_]+ ", capsys.readouterr().out) == ["TOP_SPEED "]
