"""Keeps every released name working from its old place. `table.py` lists them, and no live code uses any."""
