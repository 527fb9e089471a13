# @package _global_
# The policy for any track learns to race. Four learners share each race with four swervers.
defaults:
  - override /agent: ppo
  - override /observation: line_racer
  - override /reward: racer
  - override /termination: racer
  - override /spawn: racer

init: any-track-car1-ow1
init_lr_share: 1.0
tracks: [corkscrew, "generated:39"]
eval_tracks: [generated-1000000, generated-1000001]
learners: 4
opponents: [swerver, swerver, swerver, swerver]
noisy: true
total_steps: 75_000_000
checkpoint_every: 5_000_000
eval_every: 25_000_000
eval_laps: 16
num_envs: 7680  # 48 races on each track
rollout_steps: 92160
action:
  recovers: true
agent:
  batch_size: 2048
  lr: 1.5e-3
  gamma: 0.985
  entropy_weight: 0.001
  huber_share: null  # a collision is rare, and must count
  target_kl: 0.025
  log_std_min: -2.5  # it must try lifting and swerving again
  critic_head_start: 4
reward:
  crash: {weight: 7.0}
  low_ride: {weight: 20.0, below_m: 0.228}
  high_ride: {weight: 5.0, above_m: 0.34}
  ground_gained: {weight: 0.025}
  close_call: {weight: 0.04}  # with higher costs for these three, it stays behind other cars
  contact: {weight: 0.3}
  damage: {per_point: 0.006}
termination:
  damaged: {by_cars: 800}
  off_track: {limit: 1.2}
  barrier: {margin_m: 0.3}
