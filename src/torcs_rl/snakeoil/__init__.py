"""A user's script as a driver, unchanged. Most are built on Chris X Edwards's snakeoil client, whose ways we keep."""
