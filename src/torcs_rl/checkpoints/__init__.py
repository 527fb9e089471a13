"""Checkpoint files, their older formats, and a torch module as the plain data that they hold."""
