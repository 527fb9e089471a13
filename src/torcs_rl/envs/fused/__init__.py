"""Runs the built-in features and terms as compiled code, from their NumPy definitions."""
