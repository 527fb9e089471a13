# @package _global_
# The fastest lap on the asphalt: the car's centre stays between the track's edges.
defaults:
  - record

total_steps: 16_000_000
reward:
  edge: {weight: 0.5, beyond: 0.95}
termination:
  off_track: {limit: 0.995}
