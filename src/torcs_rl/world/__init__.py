"""Reads TORCS's track and car files into plain arrays."""
