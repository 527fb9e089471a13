"""A run needs none of the files that it was trained from."""

import json
import runpy
import shutil
from pathlib import Path

import pytest
from helpers import DATA, ROOT, read_rows
from mock_kit import make_kit, set_number

from torcs_rl import evaluate, export, report, train
from torcs_rl.checkpoints.storage import load_checkpoint, save_checkpoint
from torcs_rl.terms import feature, reward_term

SMALL = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "eval_every=1000000"]
SMALL += ["agent.final_lr_share=1", "eval_laps=0"]
TINY = [*SMALL, "total_steps=640", "run_dir=run"]


def exported(*overrides):
    export.main(overrides)
    roster = runpy.run_path("driver.py")["ROSTER"]
    return roster.maps[roster.members[0].own_maps[0]]["width"], roster.members[0].car["fuel"]


@pytest.fixture
def edited_kit(monkeypatch):
    kit = make_kit("kit/torcs", monkeypatch)
    set_number(kit / "tracks/road/corkscrew/corkscrew.xml", "width", 15)
    set_number(kit / "cars/car1-ow1/car1-ow1.xml", "initial fuel", 20)
    return kit


@pytest.mark.slow
def test_a_run_keeps_the_track_and_car_of_an_install_that_has_gone(edited_kit, recwarn):
    train.main([*TINY, f"torcs_home={edited_kit}"])
    shutil.rmtree("kit")
    assert exported("checkpoint=run") == (15, 20)
    evaluate.main(["checkpoint=run", "track=corkscrew", "out=laps.json"])
    assert json.loads(Path("laps.json").read_text())["physics"] == "1.3.4"
    assert float(read_rows("laps.run1.csv")[0]["fuel"]) == pytest.approx(20, abs=0.1)
    report.main(["run_dir=run"])
    train.main(["resume=run", "total_steps=960"])
    assert exported("checkpoint=run/last.pt") == (15, 20)
    assert [str(each.message) for each in recwarn if each.category is UserWarning] == []


@pytest.mark.slow
def test_an_install_that_is_named_takes_the_place_of_the_runs_files_with_a_warning(edited_kit):
    train.main(TINY)
    with pytest.warns(match="differs from what this policy trained on") as caught:
        assert exported("checkpoint=run", f"torcs_home={edited_kit}") == (15, 20)
    assert len(caught) == 2


def test_an_older_format_finds_its_files_in_the_install_that_it_names(edited_kit):
    old = load_checkpoint(DATA / "format1-ppo/best.pt")
    old["config"]["torcs_home"] = str(edited_kit)
    save_checkpoint(Path("old.pt"), old)
    assert exported("checkpoint=old.pt") == (15, 20)
    shutil.rmtree("kit")
    with pytest.warns(match="own track and car are gone"):
        assert exported("checkpoint=old.pt") == (12, 100)


@pytest.mark.slow
@pytest.mark.parametrize("key", ["track", "tracks"])
def test_a_resume_goes_on_with_the_track_as_it_was_and_says_that_the_file_differs(key):
    shutil.copy(ROOT / "tracks/corkscrew.xml", "mine.xml")
    train.main([*SMALL, f"{key}=mine.xml", "total_steps=3000", "run_dir=alone"])
    train.main([*TINY, f"{key}=mine.xml"])
    set_number("mine.xml", "width", 8)
    with pytest.warns(match=r"mine\.xml differs from what this run trained on"):
        train.main(["resume=run", "total_steps=3000"])
    assert read_rows("run/episodes.csv") == read_rows("alone/episodes.csv")
    Path("mine.xml").unlink()
    assert exported("checkpoint=run") == (12, 100)
    report.main(["run_dir=run"])


def test_real_torcs_races_the_runs_own_track(torcs, edited_kit):
    train.main([*TINY, f"torcs_home={edited_kit}", "physics=1.3.7"])
    lines = []
    for sim in ("embedded", "torcs"):
        evaluate.main(["checkpoint=run", f"sim={sim}", "out=laps.json"])
        row = read_rows("laps.run1.csv")[150]
        lines.append([float(row[key]) for key in ("fuel", "distRaced")])
    assert lines[1] == pytest.approx(lines[0], rel=0.05)
    assert lines[1][0] < 20


def test_a_damaged_track_in_a_checkpoint_is_named():
    train.main(TINY)
    contents = load_checkpoint(Path("run/best.pt"))
    contents["world"]["tracks"]["corkscrew"] = "<params"
    save_checkpoint(Path("run/best.pt"), contents)
    with pytest.raises(ValueError, match="track or car is damaged"):
        evaluate.main(["checkpoint=run"])


@pytest.mark.slow
def test_a_built_in_term_never_stands_in_for_the_users_own_nor_the_other_way_round(monkeypatch):
    built_in = {registry: dict(registry.functions) for registry in (reward_term, feature)}

    def new_process():
        for registry, functions in built_in.items():
            monkeypatch.setattr(registry, "functions", dict(functions))

    new_process()
    train.main([*SMALL, "total_steps=640", "run_dir=plain"])
    Path("my_terms.py").write_text(
        "from torcs_rl.terms import feature, reward_term\n"
        "@reward_term\ndef progress(step): return step.now.speedX\n"
        "@feature\ndef revs(view): return view.now.gear\n"
    )
    with pytest.raises(ValueError, match='the built-in observation feature "revs"'):
        train.main(["resume=plain"])
    train.main(TINY)
    Path("my_terms.py").rename("elsewhere.py")
    new_process()
    for command, overrides in ((train, ["resume=run"]), (export, ["checkpoint=run"])):
        with pytest.raises(ValueError, match=r'your own observation feature "revs"\. Name its file with terms_file='):
            command.main(overrides)
    assert load_checkpoint(Path("run/last.pt"))["own_terms"]["reward term"] == ["progress"]
    assert train.main(["resume=run", "terms_file=elsewhere.py", "total_steps=960"]) == 0
