"""The checkpoint that `agent=dagger` imitates."""

from dataclasses import replace
from typing import Any

from torcs_rl.agents.settings import DaggerSettings
from torcs_rl.config.find import find_checkpoint
from torcs_rl.config.own_terms import FOR_RACING, check_own_terms
from torcs_rl.config.reader import read
from torcs_rl.config.schema import TrainConfig, Trained
from torcs_rl.driver.policy import Policy
from torcs_rl.driver.policy_data import read_policy
from torcs_rl.envs.critic_view import CriticSettings


def teacher_of(config: TrainConfig) -> dict[str, Any] | None:
    if bool(config.teacher) != isinstance(config.agent, DaggerSettings) or (config.teacher and config.env_id):
        raise ValueError("teacher= and agent=dagger need each other, and are for racing. Give both, or neither.")
    return find_checkpoint(config.teacher) if config.teacher else None


def taught_by(config: TrainConfig, teacher: dict[str, Any]) -> TrainConfig:
    """With the teacher's features as the critic's."""
    trained, policy = read(Trained, teacher["config"]), read_policy(teacher["policy"])
    is_plain = isinstance(policy, Policy) and policy.activation in ("relu", "tanh") and policy.choices is None
    if trained.env_id or not is_plain or trained.observation.history > 1:
        raise ValueError(
            f"teacher={config.teacher} must be a racing perceptron, with no history and no discrete actions."
        )
    for section, keys in {"action": ("mapping", "settings", "ticks", "shifts"), "observation": ("ray_angles",)}.items():
        for key in keys:
            if (theirs := getattr(getattr(trained, section), key)) != getattr(getattr(config, section), key):
                raise ValueError(f"teacher={config.teacher} has {section}.{key}={theirs}. Give this run the same.")
    check_own_terms(teacher, FOR_RACING)
    return replace(config, critic=CriticSettings(features=trained.observation.features))
