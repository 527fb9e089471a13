# @package _global_
# A lap with margins, for a student to imitate: it keeps to the road, and puts up with noisy and late actions.
defaults:
  - override /agent: ppo
  - override /reward: bold
  - override /termination: bold

total_steps: 3_500_000
rollout_steps: 8192
risk_cost: 0.03
eval_every: 3_500_000
randomise: {grip: 0.07}
action:
  max_delay: 2
agent:
  max_kl: null  # its rate is tuned without that guard, and with the next two
  gae_lambda: 0.9
  actor_share: 1.0
  log_std_min: -1.4
  huber_share: 0.3
reward:
  crash: {weight: 4.0}
  edge: {weight: 0.2, beyond: 0.75}
  low_ride: {weight: 30.0, below_m: 0.228}
termination:
  barrier: {margin_m: 0.6}
