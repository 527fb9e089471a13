"""A run that is called as a function saves, and then raises."""

from pathlib import Path

import pytest
from helpers import ONE_LAP, read_rows, write

from torcs_rl.checkpoints.storage import load_checkpoint
from torcs_rl.runs.stages import run_stages

TINY = [*ONE_LAP, "num_envs=8", "agent.hidden=[8]", "total_steps=800", "+reward.mine.weight=1"]


@pytest.mark.parametrize(
    ("slip", "error", "step"),
    [("signal.raise_signal(signal.SIGINT)", KeyboardInterrupt, 400), ("1 / 0", ValueError, 392)],
)
def test_ctrl_c_or_an_error_in_a_term_saves_the_run_and_reaches_the_caller(slip, error, step):
    term = f"""
        import itertools, signal
        from torcs_rl.terms import reward_term

        calls = itertools.count()

        @reward_term
        def mine(step):
            if next(calls) == 50:
                {slip}
            return 0 * step.time
        """
    write("my_terms.py", term)
    with pytest.raises(error):
        run_stages([*TINY, "run_dir=run"])
    assert load_checkpoint(Path("run/last.pt"))["step"] == step
    write("my_terms.py", term.replace(slip, "pass"))
    assert run_stages(["resume=run"]).step == 800
    assert read_rows("run/evaluations.csv")[-1]["step"] == "800"
