# @package _global_
# Fits the policy for any track to one track, in a short run.
defaults:
  - override /agent: ppo
  - override /observation: line
  - override /reward: bold
  - override /termination: bold

init: any-track-car1-ow1
init_lr_share: 1.0
total_steps: 400_000
risk_cost: 0.03
eval_every: 200_000
num_envs: 256
rollout_steps: 4096
agent:
  max_kl: null  # its rate is tuned without that guard, and with the next two
  gae_lambda: 0.9
  actor_share: 1.0
  target_kl: 0.06
  huber_share: 0.065
  log_std_min: -1.9  # the policy has ended its own run with too little noise to find a faster line
  critic_head_start: 3
  final_lr_share: 0.1
