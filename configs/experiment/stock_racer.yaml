# @package _global_
# The racer for any track learns TORCS's own 38 tracks, from which the league draws.
defaults:
  - any_track_racer
  - _self_

init: any-track-racer-car1-ow1
tracks: ["stock:all"]
total_steps: 30_000_000
eval_every: 30_000_000
num_envs: 7600  # 40 races on each track
rollout_steps: 91200
agent:
  batch_size: 1900
