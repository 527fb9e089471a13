# @package _global_
total_steps: 3_000_000
checkpoint_every: 1_000_000
num_envs: 512
rollout_steps: 16384
agent:
  name: ppo
  network: perceptron
  network_settings: {}
  hidden: [96, 96]
  activation: relu
  shared_layers: false
  optimiser: soap
  overlap: true
  lr: 2.5e-3
  final_lr_share: 0.02
  gamma: 0.98
  gae_lambda: 0.95
  k_epochs: 2
  batch_size: 1024
  clip_epsilon: 0.2
  target_kl: null
  max_kl: 0.05
  actor_share: 0.5
  huber_share: 0.2
  value_weight: 0.5
  entropy_weight: 0.005
  max_grad_norm: 1.0
  squash: true
  initial_log_std: -0.7
  log_std_min: -3.0
  final_log_std_min: null
  log_std_max: 0.5
  reward_divisor: 1.0
  normalize_reward: false
  critic_head_start: 5
  clone_weight: 600.0
  sequence_steps: 8
