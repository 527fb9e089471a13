"""The keys of each command, how Hydra composes their values, and the worlds, simulators and envs built from them."""
