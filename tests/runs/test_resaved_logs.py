import shutil
from pathlib import Path

import numpy as np
import pytest
from helpers import ONE_LAP, read_rows, resave, write

from torcs_rl import train
from torcs_rl.analysis.run_data import read_run
from torcs_rl.utils.tables import read_table

TINY = [*ONE_LAP, "num_envs=16", "agent.hidden=[8]", "rollout_steps=256", "agent.final_lr_share=1", "eval_every=800"]
LOGS = ("episodes.csv", "evaluations.csv", "metrics.csv")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """As after a kill: its logs go on past its checkpoint."""
    folder = tmp_path_factory.mktemp("logs") / "run"
    train.main([*TINY, "total_steps=1600", f"run_dir={folder}"])
    checkpoint = (folder / "last.pt").read_bytes()
    train.main([f"resume={folder}", "total_steps=3200"])
    (folder / "last.pt").write_bytes(checkpoint)
    return folder


@pytest.mark.parametrize(("delimiter", "decimal"), [(",", "."), (";", ",")])
def test_a_resume_keeps_the_logs_whole_after_a_spreadsheet_has_saved_them(run, delimiter, decimal):
    shutil.copytree(run, "run")
    for name in LOGS:
        resave(Path("run", name), delimiter, decimal)
    train.main(["resume=run", "total_steps=3200"])
    for name in LOGS:
        ours, theirs = read_table(Path("run", name)), read_table(run / name)
        assert len(theirs["step"]) > 3
        np.testing.assert_equal(ours | {"seconds": 0, "value": 0}, theirs | {"seconds": 0, "value": 0})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.encode("utf-16"), "not CSV in UTF-8"),
        (lambda text: text.replace("False", "FALSCH").encode(), 'line 2, has "FALSCH"'),
        (lambda text: text.replace("\n0,", "\n0,0,").encode(), r"line 2, has \d+ cells"),
        (lambda text: text.replace("\n800,", "\n8e2,").encode(), "must start each row with its step"),
    ],
)
def test_a_log_that_cannot_be_read_is_named_and_no_log_changes(run, change, cause):
    file = shutil.copytree(run, Path("run")) / "evaluations.csv"
    file.write_bytes(change(file.read_text()))
    before = [Path("run", name).read_bytes() for name in LOGS]
    with pytest.raises(ValueError, match=f"evaluations.csv.* {cause}"):
        train.main(["resume=run", "total_steps=3200"])
    assert [Path("run", name).read_bytes() for name in LOGS] == before


def test_a_last_row_stays_though_an_editor_has_dropped_its_line_end(recwarn):
    train.main([*TINY, "total_steps=1600", "run_dir=run"])
    rows = {name: read_rows(Path("run", name)) for name in LOGS}
    for file in (Path("run", name) for name in LOGS):
        file.write_bytes(file.read_bytes().rstrip())
    assert len(read_run(Path("run")).evaluations["step"]) == len(rows["evaluations.csv"])
    train.main(["resume=run", "total_steps=2400"])
    assert {name: read_rows(Path("run", name))[: len(own)] for name, own in rows.items()} == rows
    assert not [each for each in recwarn if "cut short" in str(each.message)]


@pytest.mark.parametrize("filler", [",", ""], ids=["spreadsheet", "editor"])
def test_a_column_of_remarks_stays_and_hides_no_log(run, filler):
    shutil.copytree(run, "run")
    for file in (Path("run", name) for name in LOGS):
        header, first, *rest = file.read_text().splitlines()
        write(file, "\n".join([f"{header},remark", f'{first},"slow, wide"', *(each + filler for each in rest)]))
    shown = read_run(Path("run"))
    assert (shown.lacks, len(shown.episodes["step"])) == ((), len(read_rows(run / "episodes.csv")))
    train.main(["resume=run", "total_steps=3200"])
    assert [read_rows(Path("run", name))[0]["remark"] for name in LOGS] == ["slow, wide"] * 3
