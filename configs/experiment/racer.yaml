# @package _global_
# The record policy learns to race: four of it share each race with a past self, the blind policy and two pacers.
defaults:
  - override /agent: ppo
  - override /observation: racer
  - override /reward: racer
  - override /termination: racer
  - override /spawn: racer

init: corkscrew-car1-ow1
init_lr_share: 0.4
learners: 4
opponents: [past_self, corkscrew-car1-ow1, pacer, pacer]
noisy: true
total_steps: 40_000_000
checkpoint_every: 4_000_000
eval_laps: 192
num_envs: 1024
rollout_steps: 32768
action:
  recovers: true
agent:
  batch_size: 4096
  lr: 2.5e-3
  gamma: 0.985
  huber_share: 0.3  # a collision is rare, and must count
  critic_head_start: 15
  gentle_updates: 7
