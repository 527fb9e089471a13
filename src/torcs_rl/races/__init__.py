"""Wheel to wheel: opponents, the envs that have them, and races between any drivers."""
