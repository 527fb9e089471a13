"""Builds worlds, simulators and envs from a config."""
