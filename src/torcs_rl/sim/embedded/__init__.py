"""TORCS 1.3.7's vehicle model (simuv2, by Eric Espié and Bernhard Wymann), for many cars at once.

Where TORCS departs from the textbook, so does this code, and a comment says so.
"""
