"""Joins the source of `driver`, a policy and the user's own features into one file."""
