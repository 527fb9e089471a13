"""`torcs_rl.evaluation.drivers`, for a config that is a dictionary."""

from torcs_rl._compat.config_dictionaries import as_typed
from torcs_rl._compat.laps import enter
from torcs_rl.config.compose import Config
from torcs_rl.evaluation.drivers import LoadedPolicy


def load_entrant(config: Config) -> LoadedPolicy:
    """Fills in the config's track, car and physics with the policy's own, unless the user has named others."""
    settled, entrant = enter(as_typed(config))
    config |= {"track": settled.track, "car": settled.car, "physics": settled.physics}
    return entrant
