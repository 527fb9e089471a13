# @package _global_
# The agents' own defaults are made for this simulator.
