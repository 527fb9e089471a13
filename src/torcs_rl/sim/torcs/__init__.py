"""`sim=torcs`: TORCS processes that we own. This is the one part of torcs_rl with code for each system."""
