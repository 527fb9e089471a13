"""The trainer that took a `Problem`, and the journal that also evaluated."""

from collections.abc import Mapping
from typing import Any, cast

from torcs_rl._compat.config_dictionaries import as_settings
from torcs_rl._compat.problems import AsEnv, AsEvaluator, Problem
from torcs_rl.agents.base import Agent
from torcs_rl.config.reader import plain
from torcs_rl.envs.opponents import PAST_SELF
from torcs_rl.training import trainer
from torcs_rl.training.interfaces import TrainingEnv
from torcs_rl.training.logger import Logger
from torcs_rl.training.process_group import ProcessGroup
from torcs_rl.training.run_folder import RunFolder
from torcs_rl.training.settings import TrainerSettings


class Trainer(trainer.Trainer):
    def __init__(
        self,
        config: TrainerSettings | Mapping[str, Any],
        problem: Problem,
        agent: Agent,
        team: ProcessGroup,
        journal: Logger | None,
    ) -> None:
        env = cast(TrainingEnv, AsEnv(problem, PAST_SELF in getattr(config, "seats", ())))
        super().__init__(as_settings(TrainerSettings, config), env, agent, AsEvaluator(problem), journal, team)
        self._given = config


@property  # type: ignore[misc]
def config(self: trainer.Trainer) -> dict[str, Any]:
    return plain(getattr(self, "_given", self.settings))


class Journal(Logger):
    def __init__(
        self,
        config: TrainerSettings | Mapping[str, Any],
        problem: Problem,
        agent: Agent,
        folder: RunFolder,
        step: int = 0,
        seconds: float = 0.0,
        basis: dict[str, Any] | None = None,
    ) -> None:
        self._trainer = own = Trainer(config, problem, agent, cast(ProcessGroup, None), self)  # for evaluations alone
        own.env.wants_policy = own.evaluator.uses_env = False
        super().__init__(own.settings, own.env, folder, {"config": plain(config)} | (basis or {}), step, seconds)

    def evaluate(self, step: int) -> None:
        self.begin_evaluation(step)
        self.finish_evaluation()

    def begin_evaluation(self, step: int) -> None:
        self._trainer.step = step
        self._trainer._evaluate()

    def finish_evaluation(self, wait: bool = True) -> None:
        self._trainer._finish_evaluation(wait)

    def save(self, step: int, state: dict[str, Any]) -> None:
        self.finish_evaluation()
        self.save_last(self._trainer._snapshot() | {"step": step} | state)
