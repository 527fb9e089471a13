"""What a checkpoint needs beside its policy, to stand alone."""

from typing import Any

from torcs_rl.builders.rivals import Opponents
from torcs_rl.config.own_terms import own_terms_in
from torcs_rl.config.reader import plain
from torcs_rl.config.schema import TrainConfig
from torcs_rl.world.world_files import WorldFiles


def origin_of(config: TrainConfig, files: WorldFiles | None, opponents: Opponents) -> dict[str, Any]:
    keys = plain(config)
    origin = {"config": keys, "own_terms": own_terms_in(keys)} | ({"world": files.as_text()} if files else {})
    return origin | ({"opponents": opponents.checkpoints} if opponents.checkpoints else {})
