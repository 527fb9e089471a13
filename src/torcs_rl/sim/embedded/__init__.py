"""TORCS's vehicle model (simuv2, by Eric Espié and Bernhard Wymann), for many cars at once.

Where TORCS departs from the textbook, so does this code, and a comment says so. Where its versions differ, the code
asks `world/physics.py`.
"""
