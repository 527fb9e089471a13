"""Builds worlds, simulators, drivers and envs from a settled config."""
