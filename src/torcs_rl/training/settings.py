"""The keys that the trainer reads. In `Annotated`, a pair is the range of a number, and a text is its help."""

from dataclasses import dataclass
from typing import Annotated

from torcs_rl.agents.settings import Count
from torcs_rl.utils.marks import RESUME


@dataclass(frozen=True, kw_only=True)
class TrainerSettings:
    """Steps are decisions, summed over cars."""

    total_steps: Annotated[Count, "decisions, summed over the cars", RESUME]
    checkpoint_every: Annotated[Count, "steps", RESUME]
    eval_every: Annotated[Count | None, "steps. By default a run has 12 to 25 evaluations", RESUME]
    num_envs: Annotated[int, (1, 65536), "cars"]
