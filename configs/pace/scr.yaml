# @package _global_
total_steps: 100_000
checkpoint_every: 4_000
eval_laps: 0
num_envs: 1
rollout_steps: 2048
init_lr_share: 0.01  # few cars give narrow experience, on which a faster learner forgets how to drive
