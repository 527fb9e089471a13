"""Turns the YAML in configs/ into the project's objects. Hydra appears nowhere else."""
