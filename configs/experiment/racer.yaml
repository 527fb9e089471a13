# @package _global_
# Four learners share each race with a past self, a blind fast policy and two pacers.
# It starts from nothing: a policy that has learnt to hold full throttle does not find out how to lift for a car.
defaults:
  - override /agent: ppo
  - override /observation: racer
  - override /reward: racer
  - override /termination: racer
  - override /spawn: racer

learners: 4
opponents: [past_self, corkscrew-quick-car1-ow1, pacer, pacer]
noisy: true
total_steps: 40_000_000
checkpoint_every: 4_000_000
eval_every: 4_000_000
eval_laps: 256
num_envs: 1024
rollout_steps: 32768
action:
  recovers: true
agent:
  max_kl: null  # its rate is tuned without that guard, and with the next two
  gae_lambda: 0.9
  actor_share: 1.0
  hidden: [160, 160]
  batch_size: 4096
  lr: 2.5e-3
  gamma: 0.982
  entropy_weight: 0.003
  huber_share: 0.15  # a collision is rare, and must count
