# @package _global_
# The policy for any track learns to race. Five learners share each race with eleven sprinters.
# Among slower cars, it learns to follow a fast car and not to pass it.
defaults:
  - override /agent: ppo
  - override /observation: line_racer
  - override /reward: racer
  - override /termination: racer
  - override /spawn: racer

init: any-track-car1-ow1
init_lr_share: 1.0
tracks: [corkscrew, "generated:31"]
eval_tracks: [generated-1000000, generated-1000001]
learners: 5
opponents: [sprinter, sprinter, sprinter, sprinter, sprinter, sprinter,
            sprinter, sprinter, sprinter, sprinter, sprinter]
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
  max_kl: null  # its rate is tuned without that guard, and with the next two
  gae_lambda: 0.9
  actor_share: 1.0
  batch_size: 2048
  lr: 1.5e-3
  gamma: 0.99
  entropy_weight: 0.001
  huber_share: null  # a collision is rare, and must count
  target_kl: 0.025
  log_std_min: -2.2  # it must try lifting and swerving again
  critic_head_start: 4
reward:
  crash: {weight: 7.0}
  low_ride: {weight: 12.0, below_m: 0.228}
  high_ride: {weight: 2.0, above_m: 0.34}
  ground_gained: {weight: 0.05}
  close_call: {weight: 0.015}  # with higher costs for these three, it stays behind other cars
  contact: {weight: 0.3}
  damage: {per_point: 0.016}
spawn:
  in_traffic: {weight: 0.6, max_gap: 25}
termination:
  damaged: null  # a few points do not lose a race
  off_track: {limit: 1.2}
  barrier: {margin_m: 0.3}
