# @package _global_
# The racer for any track moves to the heavier car1-trb1, on TORCS's own 38 tracks.
defaults:
  - any_track_racer
  - _self_

init: any-track-racer-car1-ow1
car: car1-trb1
tracks: ["stock:all"]
total_steps: 60_000_000
eval_every: 60_000_000
num_envs: 7600  # 40 races on each track
rollout_steps: 91200
agent:
  batch_size: 1900
reward:
  low_ride: {below_m: 0.278}  # this car bottoms out near 0.26
  high_ride: {above_m: 0.42}
