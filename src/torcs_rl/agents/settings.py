"""These are the keys of `agent`. configs/agent/ has our values, and the defaults here are the textbook's.

In `Annotated`, a pair is the range of a number, and a text is its help. This module needs no torch.
"""

import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

__all__ = ["AgentSettings", "PpoSettings", "SacSettings"]

Count = Annotated[int, (1, math.inf)]
Whole = Annotated[int, (0, math.inf)]
Positive = Annotated[float, (sys.float_info.min, math.inf)]
Share = Annotated[float, (0, 1)]
Hidden = Annotated[Sequence[Annotated[int, (1, 8192)]], "the sizes of the hidden layers"]
Activation = Literal["relu", "tanh"]
FinalShare = Annotated[Share, "the rate falls linearly to this share of itself"]
OptimiserName = Annotated[Literal["adam", "soap"], "soap takes longer for a step, and learns far more from it"]
Overlap = Annotated[bool, "learn while the cars take their next steps, so that each can have a core"]
HuberShare = Annotated[
    Positive | None,
    "critics count errors beyond this share of the mean return linearly. Less is bolder; null is MSE",
]
CloneWeight = Annotated[
    float, (0, math.inf), "the hardest that a policy is held to demonstrations=, or by SAC to the policy of init="
]
HeadStart = Annotated[Whole, "with init=, updates before the policy moves"]


@dataclass(frozen=True, kw_only=True)
class AgentSettings:
    """Every agent has these keys. Subclass it for your own, with a default for each field."""

    name: str = ""
    network: Annotated[str, "perceptron, gru, or your own @network"] = "perceptron"
    network_settings: Annotated[Mapping[str, Any], "its keyword arguments"] = field(default_factory=dict)


@dataclass(frozen=True)
class SacSettings(AgentSettings):
    """These are the keys of `agent=sac`. `train --help` explains them."""

    hidden: Hidden = (256, 256)
    activation: Activation = "relu"
    lr: Positive = 3e-4
    final_lr_share: FinalShare = 1.0
    gamma: Share = 0.99
    tau: Annotated[Share, "how fast the target critics follow"] = 0.005
    n_steps: Annotated[int, (1, 1000), "of reward in each target"] = 1
    batch_size: Count = 256
    buffer_size: Count = 500_000
    warmup_steps: Annotated[Whole, "before the first update"] = 1000
    updates_per_step: Annotated[Count, "for each step of all cars"] = 1
    actor_every: Annotated[Count, "critic updates for each one of the actor"] = 1
    initial_alpha: Positive = 1.0
    target_entropy: Annotated[float | None, "null means minus the number of actions"] = None
    pessimism: Annotated[Share, "how far SAC trusts the lower of its two critics: 0 takes their mean, 1 the lower"] = (
        1.0
    )
    critic_head_start: HeadStart = 2000
    clone_weight: CloneWeight = 0.0
    optimiser: OptimiserName = "adam"
    overlap: Overlap = False
    huber_share: HuberShare = None


@dataclass(frozen=True)
class PpoSettings(AgentSettings):
    """These are the keys of `agent=ppo`. `train --help` explains them."""

    rollout_steps: int = field(default=2048, metadata={"no key": "the run's own rollout_steps fills it"})
    hidden: Hidden = (64, 64)
    activation: Activation = "tanh"
    shared_layers: Annotated[bool, "one network for policy and value"] = False
    lr: Positive = 3e-4
    final_lr_share: FinalShare = 1.0
    gamma: Share = 0.99
    gae_lambda: Share = 0.95
    k_epochs: Annotated[int, (1, 1000)] = 10
    batch_size: Count = 64
    clip_epsilon: Positive = 0.2
    value_weight: float = 0.5
    entropy_weight: float = 0.0
    max_grad_norm: Positive = 0.5
    squash: Annotated[bool, "false is a raw Gaussian: no tanh, no bounds on its spread, and clipped actions"] = True
    initial_log_std: float = 0.0
    log_std_min: float = -2.0
    final_log_std_min: Annotated[float | None, "log_std_min moves linearly to this over the run"] = None
    log_std_min_offsets: Annotated[Sequence[float] | None, "one for each action, to add to log_std_min"] = None
    log_std_max: float = 0.5
    reward_divisor: Positive = 1.0
    normalize_reward: Annotated[bool, "divide rewards by the spread of the return, in place of the divisor"] = False
    critic_head_start: HeadStart = 5
    clone_weight: CloneWeight = 0.0
    anchor_weight: Annotated[Positive, "how hard the policy is held to that of anchor="] = 0.03
    sequence_steps: Annotated[Count, "with a recurrent network, how far back the gradient reaches"] = 8
    optimiser: OptimiserName = "adam"
    overlap: Overlap = False
    huber_share: HuberShare = None
    target_kl: Annotated[
        Positive | None, "lowers the learning rate until a rollout changes the policy by this KL divergence"
    ] = None
    max_kl: Annotated[Positive | None, "shortens a gradient step that changes the policy by a larger KL divergence"] = (
        None
    )
    actor_share: Annotated[float, (0.01, 1), "the actor learns from this share of the steps, the most surprising"] = 1.0


@dataclass(frozen=True)
class DaggerSettings(AgentSettings):
    """The keys of `agent=dagger`. `train --help` explains them."""

    hidden: Hidden = (256, 128)
    activation: Activation = "relu"
    lr: Positive = 1e-3
    final_lr_share: FinalShare = 1.0
    batch_size: Count = 256
    buffer_size: Count = 30_000
    warmup_steps: Annotated[Whole, "before the first update"] = 1000
    updates_per_step: Annotated[Count, "for each step of all cars"] = 1
    action_noise: Annotated[float, (0, 2), "its standard deviation, so that the student meets its own errors"] = 0.0
    feature_weight: Annotated[float, (0, math.inf), "of also guessing the teacher's inputs, beside its actions"] = 0.0
    optimiser: OptimiserName = "adam"
    overlap: Overlap = False


BUILT_IN: dict[str, type[AgentSettings]] = {"ppo": PpoSettings, "sac": SacSettings, "dagger": DaggerSettings}
