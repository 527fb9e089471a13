from pathlib import Path

import pytest
import yaml
from mock_kit import make_kit

from torcs_rl import report, serve, train

TINY = ["num_envs=32", "agent.hidden=[16]", "agent.batch_size=64", "total_steps=640", "eval_every=1000000"]
TINY += ["eval_laps=0"]


@pytest.mark.slow
def test_training_takes_both_or_else_the_version_of_torcs_home(monkeypatch):
    def physics(folder, *overrides):
        train.main([*TINY, f"run_dir={folder}", *overrides])
        return yaml.safe_load(Path(folder, "config.yaml").read_text(encoding="utf-8"))["physics"]

    assert physics("default") == "both"
    assert physics("kit", f"torcs_home={make_kit('kit/torcs', monkeypatch)}") == "1.3.4"
    with pytest.warns(match=r"is TORCS 1\.3\.1\. The nearest physics is 1\.3\.4"):
        assert physics("older", f"torcs_home={make_kit('gym/torcs', monkeypatch, '1.3.1')}") == "1.3.4"
    report.main(["run_dir=default", "physics=1.3.4"])
    with pytest.raises(ValueError, match=r"no laps with physics=1\.3\.7"):
        report.main(["run_dir=kit", "physics=1.3.7"])
    with pytest.raises(ValueError, match="would change the run"):
        train.main(["resume=kit", "physics=both"])
    with pytest.raises(ValueError, match="one TORCS at a time"):
        serve.main(["physics=both"])
