# @package _global_
total_steps: 200_000
checkpoint_every: 16_000
eval_laps: 2
num_envs: 4
rollout_steps: 2048
init_lr_share: 0.01  # few cars give narrow experience, on which a faster learner forgets how to drive
