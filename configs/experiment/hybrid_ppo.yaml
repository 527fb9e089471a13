# @package _global_
# The PPO of "PPO Refactoring", with its published values. See docs/recipes.md.
defaults:
  - override /agent: ppo
  - override /reward: bold
  - override /termination: bold

num_envs: 16
total_steps: 600_000
risk_cost: 0.03
checkpoint_every: 120_000
rollout_steps: 2048
agent:
  activation: tanh
  shared_layers: true
  optimiser: adam
  overlap: false
  huber_share: null
  max_kl: null
  actor_share: 1.0
  lr: 3.0e-4
  k_epochs: 10
  clip_epsilon: 0.2
  batch_size: 64
  squash: true
  log_std_min: -2.0
  log_std_max: 0.5
  reward_divisor: 100
  normalize_reward: false
  # The article's values for these are not known to us, so they are the textbook's.
  hidden: [64, 64]
  final_lr_share: 1.0
  gamma: 0.99
  gae_lambda: 0.95
  entropy_weight: 0.01
  max_grad_norm: 0.5
  initial_log_std: 0.0
