# @package _global_
# The SAC of "TORCS Corkscrew Revisited", as published. See docs/recipes.md.
defaults:
  - override /observation: revisited
  - override /action: revisited
  - override /reward: revisited
  - override /termination: revisited
  - override /spawn: grid
  - override /agent: sac

distance_to_start: 1600
num_envs: 1
total_steps: 1_500_000
checkpoint_every: 25_000
action:  # from the author's earlier code
  forced_throttle: {for_s: 8, below_kmh: 90, until_s: 69}  # its steps 450 and 3,500, less 50 of the countdown
  gear_speeds: [50, 90, 130, 170, 220]
agent:
  hidden: [256, 256]
  optimiser: adam
  overlap: false
  huber_share: null
  lr: 3.0e-4
  final_lr_share: 1.0
  gamma: 0.99
  tau: 0.005
  n_steps: 1
  batch_size: 256
  buffer_size: 500_000
  warmup_steps: 5000
  updates_per_step: 1
  actor_every: 1
  initial_alpha: 0.35
  target_entropy: -6.0
  pessimism: 1.0
