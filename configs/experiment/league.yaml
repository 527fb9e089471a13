# @package _global_
# The league's driver. This stage learns to qualify: alone, on all of TORCS's tracks, in both cars.
# The generated tracks get no notes, so it can also drive a track that it has only a map of.
defaults:
  - override /agent: ppo
  - override /observation: notes

next_stage: league_racing
tracks: ["stock:all", "stock:kit", "generated:8"]
car: [car1-ow1, car1-trb1]
total_steps: 110_000_000
checkpoint_every: 10_000_000
eval_every: ${total_steps}  # an evaluation takes minutes
eval_laps: 0
num_envs: 3072  # 32 on each track in each car
rollout_steps: 73728
action:
  recovers: true
agent:
  hidden: [192, 128]
  batch_size: 2048
  lr: 2.0e-3
  max_kl: null
  gae_lambda: 0.9
  actor_share: 1.0
  entropy_weight: 0.003
curriculum:
  caution: {start: 2.0, end: 10.0, over: 0.7, unit: run}
reward:
  crash: {weight: caution}
spawn:
  anywhere: {weight: 0.6}
  adaptive: {weight: 0.3}
