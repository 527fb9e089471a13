"""Every command's config as frozen dataclasses. They give the type errors, the help, and the keys that are read."""
