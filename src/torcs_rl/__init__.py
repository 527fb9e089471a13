"""Teach a car to race in TORCS. Importing this package registers `Torcs-v0` with Gymnasium."""

import gymnasium

gymnasium.register(
    "Torcs-v0", entry_point="torcs_rl.config.build:make_env", vector_entry_point="torcs_rl.config.build:make_vector_env"
)
