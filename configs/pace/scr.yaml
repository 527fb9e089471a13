# @package _global_
total_steps: 100_000
checkpoint_every: 4_000
num_envs: 1
rollout_steps: 2048
