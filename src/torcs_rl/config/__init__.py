"""The door: turns the YAML in configs/ and the user's overrides into a typed config. Hydra appears nowhere else."""
