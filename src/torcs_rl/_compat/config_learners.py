"""`torcs_rl.training`'s builders, for a config that is a dictionary."""

from typing import Any

from torcs_rl._compat.config_dictionaries import as_typed, from_dictionary
from torcs_rl.config.compose import Config
from torcs_rl.config.reader import plain
from torcs_rl.runs import build_agent as learners
from torcs_rl.training import problems
from torcs_rl.training.problem import Problem

build_problem = from_dictionary(problems.build_problem)
build_agent = from_dictionary(learners.build_agent)


def adopt_policy(config: Config, problem: Problem, checkpoint: dict[str, Any]) -> None:
    """Shape the config's network like that of `init=`."""
    config["agent"] |= plain(learners.shaped_like(as_typed(config), problem, checkpoint).agent)
