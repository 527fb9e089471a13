"""`sim=torcs`: TORCS processes that we own. This is the one part of torcs_rl that needs Linux."""
