# @package _global_
total_steps: 4_000_000
checkpoint_every: 1_000_000
num_envs: 512
agent:
  name: sac
  network: perceptron
  network_settings: {}
  hidden: [128, 128]
  activation: relu
  optimiser: soap
  overlap: true
  lr: 1.5e-3
  final_lr_share: 0.02
  gamma: 0.97
  tau: 0.03
  n_steps: 5
  batch_size: 512
  buffer_size: 500_000
  warmup_steps: 5000
  updates_per_step: 1
  actor_every: 2
  initial_alpha: 0.01
  target_entropy: -2.5
  huber_share: 0.075
  pessimism: 0.0
  critic_head_start: 2000
  clone_weight: 150.0
