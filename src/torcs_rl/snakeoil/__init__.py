"""A user's script, unchanged. Most are built on Chris X Edwards's snakeoil client, whose ways we keep."""
