# @package _global_
total_steps: 200_000
checkpoint_every: 16_000
num_envs: 4
rollout_steps: 2048
