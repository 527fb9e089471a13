"""Policies that were trained elsewhere, as our checkpoints."""
