"""Finds out why a policy is not faster: the reward audit before training, and the report of a run."""
