# @package _global_
total_steps: 500_000
checkpoint_every: 500_000
num_envs: 128
agent:
  name: dagger
  network: perceptron
  network_settings: {}
  hidden: [256, 128]
  activation: relu
  optimiser: soap
  overlap: true
  lr: 2.0e-3
  final_lr_share: 0.02
  batch_size: 256
  buffer_size: 30_000
  warmup_steps: 1000
  updates_per_step: 1
  action_noise: 0.05
  feature_weight: 1.0
