"""A script that never answers."""

import sys
from pathlib import Path

import psutil
import pytest
from helpers import STARTER, command, read_json, running, wait_until, write

from torcs_rl import evaluate, race, tune
from torcs_rl.snakeoil.driver import ScriptDriver

LOOPS = """
    SPEED = 50
    def drive(c):
        c.R.d["accel"] = SPEED / 100
        while c.S.d["distRaced"] > 3:
            try: pass
            except Exception: pass
"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(ScriptDriver, "patience_s", 1.0)


def test_an_endless_loop_ends_evaluate_with_its_file_and_line(impatient):
    with pytest.raises(ValueError, match=r"my\.py, line [456], failed at .* does not return"):
        evaluate.main([f"driver={write('my.py', LOOPS)}", "physics=1.3.7"])


def test_input_retires_the_driver_and_the_race_goes_on():
    write("my.py", "def drive(c):\n    input('go?')\n")
    with pytest.warns(match=r"a car retires.*my\.py, line 2, .*waits for input"):
        race.main(["drivers=corkscrew-car1-ow1,my.py", "laps=1", "out=race.json"])
    assert [row["end"] for row in read_json("race.json")["races"][0]["results"]] == ["finished", "error"]


@pytest.mark.slow
def test_tune_gives_up_a_candidate_that_hangs():
    impatient = "import torcs_rl.snakeoil.driver as ours; ours.ScriptDriver.patience_s = 0.3"
    write("my.py", f"{LOOPS}    {impatient}")  # it runs in another process
    with pytest.warns(match=r"my\.py, line [456], .* does not return"):
        tune.main(["driver=my.py", "+space.SPEED=[40,60]", "trials=2", "cores=1"])


@pytest.mark.slow
def test_no_worker_outlives_a_tune_that_is_killed_while_a_script_spins():
    shouts = "try: __import__('os').write(2, b'spinning\\n')"
    write("my.py", LOOPS.replace("try: pass", shouts).replace("Exception", "BaseException"))
    with running(command("tune", "driver=my.py", "+space.SPEED=[40,60]", "cores=2")) as process:
        assert "spinning\n" in process.stdout
        workers = psutil.Process(process.pid).children(recursive=True)
        assert workers
        process.terminate()
        try:
            wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in workers), 3)
        finally:
            for each in filter(psutil.Process.is_running, workers):
                each.kill()


@pytest.mark.slow
def test_a_tuned_copy_in_another_folder_finds_the_files_beside_the_original(monkeypatch):
    Path("team").mkdir()
    write("team/helper.py", STARTER.read_text())
    own = """
        'Ours.'
        from __future__ import annotations
        import helper
        GAIN = 1.0
        def drive(c):
            helper.drive(c)
            c.R.d["accel"] *= GAIN
        """
    write("team/my.py", own)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", list(sys.path))
        patch.setattr("torcs_rl.tuning.search.FINAL_LAPS", 1)
        tune.main(
            [
                "driver=team/my.py",
                "+space.GAIN=[0.9,1.1]",
                "trials=2",
                "runs=1",
                "physics=1.3.7",
                "cores=1",
                "out=tuned.py",
            ]
        )
    evaluate.main(["driver=tuned.py", "physics=1.3.7", "out=laps.json"])
    assert read_json("laps.json")["finish_rate"] == 1


def test_two_files_of_one_name_race_under_their_paths():
    for team in "ab":
        Path(team).mkdir()
        write(f"{team}/my.py", "def drive(sensors): return {'meta': 1}")
    race.main(["drivers=a/my.py,b/my.py", "out=race.json"])
    assert {row["name"] for row in read_json("race.json")["standings"]} == {"a/my.py", "b/my.py"}
