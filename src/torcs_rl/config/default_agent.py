"""Which agent `train` and `audit` use when the command names none."""

from collections.abc import Sequence

from torcs_rl.agents.settings import PpoSettings, SacSettings
from torcs_rl.config.compose import text_values
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.reader import keys_of

_OF_SAC_ALONE = {f"agent.{key}" for key in keys_of(SacSettings).keys() - keys_of(PpoSettings).keys()}


def with_default_agent(overrides: Sequence[str]) -> list[str]:
    """PPO, which is faster and cleaner on the embedded simulator. `compose` keeps train.yaml's SAC.

    SAC learns more from each step, so it stays wherever steps are slow. It also stays for its own keys and runs.
    A `teacher=` needs DAgger.
    """
    given = {key.lstrip("+~"): value for key, _, value in (each.partition("=") for each in overrides)}
    texts = text_values(overrides)
    if texts.get("teacher") and not given.keys() & {"agent", "experiment", "branch"}:
        return ["agent=dagger", *overrides]
    keeps_sac = (
        given.keys() & {"agent", "experiment", "branch"}  # an experiment chooses its own, and a branch has its parent's
        or given.get("sim", "embedded") != "embedded"
        or texts.get("env_id")
        or any(key in _OF_SAC_ALONE or key.startswith("buffer_filter") for key in given)
        or ((init := texts.get("init")) and not _is_of_ppo(init))
    )
    return list(overrides) if keeps_sac else ["agent=ppo", *overrides]


def _is_of_ppo(init: str) -> bool:
    try:
        return "ppo_critic" in find_checkpoint(init).get("networks", {})
    except FileNotFoundError:  # a sweep over several, or a slip that the run will report
        return False
