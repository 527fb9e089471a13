# @package _global_
# One policy for tracks that it has never seen. It needs no TORCS. Its costs keep a margin, which a new track needs.
defaults:
  - override /agent: ppo
  - override /observation: line
  - override /reward: bold
  - override /termination: bold

tracks: [corkscrew, "generated:train"]
eval_tracks: ["generated:validation"]
total_steps: 85_000_000
checkpoint_every: 5_000_000
eval_every: 17_000_000  # an evaluation takes minutes
eval_laps: 8
num_envs: 8256  # 64 on each track
rollout_steps: 99072
randomise: {mass: 0.08}
agent:
  max_kl: null  # its rate is tuned without that guard
  gae_lambda: 0.9
  hidden: [192, 128]
  batch_size: 2064
  huber_share: null  # a crash must count in full
  lr: 2.0e-3
  gamma: 0.98
  entropy_weight: 0.002
action:
  recovers: true
curriculum:
  caution: {start: 1.0, end: 14.0, over: 0.6, unit: run}
reward:
  crash: {weight: caution}
  steering_change: {weight: 0.03}
  low_ride: {weight: 30.0, below_m: 0.228}  # car1-ow1 bottoms out near 0.21
  high_ride: {weight: 5.0, above_m: 0.34}
termination:
  barrier: {margin_m: 0.35}
  off_track: {limit: 1.1}
