# @package _global_
# A driver for a track that it has no map of. This stage learns to drive alone, in both cars.
# It never meets road:test, road:validation, or half of the ovals and the dirt tracks.
defaults:
  - override /agent: ppo
  - override /observation: no_map

next_stage: no_map_racing
tracks: ["road:train", dirt-1, dirt-3, dirt-6, mixed-1, a-speedway, michigan, "generated:36"]
track_variants: 3
eval_tracks: [eroad, street-1, dirt-4]
car: [car1-ow1, car1-trb1]
noisy: true
noisy_share: 0.125
total_steps: 125_000_000
checkpoint_every: 10_000_000
eval_every: ${total_steps}
eval_laps: 0
num_envs: 4608  # 12 on each track in each car
rollout_steps: 92160
action:
  recovers: true
agent:
  hidden: [192, 128]
  batch_size: 2048
  lr: 2.0e-3
  max_kl: null
  gae_lambda: 0.9
  huber_share: null  # a crash must count in full
  entropy_weight: 0.003
curriculum:
  caution: {start: 2.0, end: 14.0, over: 0.6, unit: run}
reward:
  crash: {weight: caution}
  low_floor: {weight: 0.1, per_point: 0.3}  # it cannot see a dip coming
  edge: {weight: 1.0, beyond: 0.95}  # off the road, the rays see nothing
termination:
  damaged: null
  off_track: {limit: 1.15}
