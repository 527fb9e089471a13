"""These decorators register your own code. Use them in my_terms.py, and give the names in the config."""

from torcs_rl.config.registries import agent, network
from torcs_rl.driver.actions import action_mapping
from torcs_rl.driver.cockpit import feature  # with every built-in one
from torcs_rl.task.curricula import schedule
from torcs_rl.task.rewards import reward_term
from torcs_rl.task.spawns import spawn_strategy
from torcs_rl.task.terminations import termination

__all__ = ["action_mapping", "agent", "feature", "network", "reward_term", "schedule", "spawn_strategy", "termination"]
