"""Searches for better values of a script's constants."""
