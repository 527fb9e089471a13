"""`torcs_rl.training.entrants`, for a config that is a dictionary."""

from torcs_rl._compat.config_dictionaries import as_typed
from torcs_rl.config.compose import Config
from torcs_rl.training.entrants import Entrant as Entrant
from torcs_rl.training.entrants import enter
from torcs_rl.training.entrants import find_checkpoint as find_checkpoint


def load_entrant(config: Config) -> Entrant:
    """Fills in the config's track, car and physics with the policy's own, unless the user has named others."""
    settled, entrant = enter(as_typed(config))
    config |= {"track": settled.track, "car": settled.car, "physics": settled.physics}
    return entrant
