# @package _global_
# The fastest lap that TORCS's rules allow: run-off areas are free, and any damage ends the episode.
defaults:
  - override /agent: ppo
  - override /reward: bold
  - override /termination: bold

total_steps: 72_000_000
risk_cost: 0.03
checkpoint_every: 2_000_000
eval_laps: 128
num_envs: 1024
rollout_steps: 32768
agent:
  max_kl: null  # its rate is tuned without that guard, and with the next two
  gae_lambda: 0.9
  actor_share: 1.0
  hidden: [128, 128]
  batch_size: 4096
  lr: 2.5e-3
  huber_share: 0.08
spawn:
  grid: {weight: 0.25}  # the launch is a large part of a standing lap
  anywhere: {weight: 0.45}
  adaptive: {weight: 0.3}  # practice wherever it has begun to crash again
reward:
  steering_change: {weight: 0.02}
  pedal_change: null
  edge: null
termination:
  off_track: {limit: 1.6}
