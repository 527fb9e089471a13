"""Draws the track and its cars, with no display and no GPU."""
