# @package _global_
# The fastest lap that TORCS's rules allow: run-off areas are free, and any damage ends the episode.
defaults:
  - override /agent: ppo

total_steps: 32_000_000
eval_laps: 128
rollout_steps: 16384
agent:
  hidden: [192, 128]
  gamma: 0.988
  log_std_min: -3.5
spawn:
  grid: {weight: 0.25}  # the launch is a large part of a standing lap
  anywhere: {weight: 0.75}
reward:
  crash: {weight: 1.0}
  steering_change: {weight: 0.01}
  pedal_change: null
  edge: null
termination:
  off_track: {limit: 1.6}
