"""Learners for Box spaces, with actions in [-1, 1]. They know nothing of racing."""
