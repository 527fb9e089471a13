"""What `Search` no longer needs."""

import warnings
from typing import Any

import optuna

from torcs_rl.tuning.samplers import tpe_study

CARS_FOR_A_CORE = 96


def importances(self: Any) -> dict[str, float]:
    """Shares of 1, by PED-ANOVA. TPE's trials are clustered, so their order can be wrong."""
    if len(self.trials) < 20 or len({trial.result.score(self._track) for trial in self.trials}) < 2:
        return {}
    study = tpe_study(list(self.ranges.values()), self.trials, self._score, self._seed)
    with warnings.catch_warnings(action="ignore"):
        evaluator = optuna.importance.PedAnovaImportanceEvaluator()
        return optuna.importance.get_param_importances(study, evaluator=evaluator)
