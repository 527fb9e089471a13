"""`torcs_rl.training`'s builders, for a config that is a dictionary."""

from typing import Any

from torcs_rl._compat import problems
from torcs_rl._compat.config_dictionaries import as_typed, from_dictionary
from torcs_rl.config.compose import Config
from torcs_rl.config.reader import plain
from torcs_rl.runs import build_agent as learners

build_problem = from_dictionary(problems.build_problem)


def build_agent(config: Config, problem: Any, team: Any) -> Any:
    return learners.build_agent(as_typed(config), problem, team)


def adopt_policy(config: Config, problem: Any, checkpoint: dict[str, Any]) -> None:
    """Shape the config's network like that of `init=`."""
    config["agent"] |= plain(learners.shaped_like(as_typed(config), problem, checkpoint).agent)
