"""PPO under a constraint: the fastest lap that keeps a cost under a limit.

    python scripts/run.py train terms_file=examples/lagrangian_ppo.py agent=lagrangian +cost.sideslip.weight=1

The reward is lowered by a multiplier times the cost. The multiplier rises while the cost is over its limit, and falls
while it is under. That is reward constrained policy optimisation (Tessler, Mankowitz and Mannor, 2019).
"""

from dataclasses import dataclass

import numpy as np

from torcs_rl.agents.base import RunInfo, Transition
from torcs_rl.agents.ppo import Ppo
from torcs_rl.agents.settings import PpoSettings
from torcs_rl.terms import agent


@agent
class Lagrangian(Ppo):
    @dataclass(frozen=True)
    class Settings(PpoSettings):
        cost_limit: float = 0.2  # for each cost, as a mean over steps
        multiplier_rate: float = 1e-5  # for each step of all cars

    def __init__(self, settings: Settings, run_info: RunInfo) -> None:
        if not run_info.cost_names:
            raise ValueError("agent=lagrangian needs a cost, such as +cost.sideslip.weight=1.")
        super().__init__(settings, run_info)
        self.multipliers = np.zeros(len(run_info.cost_names))  # saved with the run, like every attribute
        self.mean_costs = np.zeros(len(run_info.cost_names))

    def observe(self, step: Transition) -> None:
        costs = step.costs.mean(axis=0)
        self.mean_costs += 0.02 * (costs - self.mean_costs)
        excess = np.minimum(costs / self.settings.cost_limit - 1, 1)  # bounded, or the first crashes would wind it up
        self.multipliers = np.maximum(self.multipliers + self.settings.multiplier_rate * excess, 0)
        super().observe(step._replace(reward=step.reward - step.costs @ self.multipliers))

    def update(self, progress: float) -> dict[str, float]:
        figures = super().update(progress)
        for name, multiplier, cost in zip(self.run_info.cost_names, self.multipliers, self.mean_costs, strict=True):
            figures |= {f"policy/multiplier_{name}": multiplier, f"policy/cost_{name}": cost} if figures else {}
        return figures
