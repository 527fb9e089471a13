"""The Gymnasium and PettingZoo envs, and the opponents that drive in them."""
