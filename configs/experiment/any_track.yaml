# @package _global_
# One policy for tracks that it has never seen. It needs TORCS's tracks, from an install.
defaults:
  - override /agent: ppo
  - override /observation: any_track

# Held out: every fourth road track in alphabetical order. Those are brondehach, e-track-3, forza, ole-road-1 and wheel-1.
tracks: [
  aalborg, alpine-1, alpine-2, corkscrew, e-track-1, e-track-2, e-track-4, e-track-6,
  eroad, g-track-1, g-track-2, g-track-3, ruudskogen, spring, street-1, wheel-2,
]
track_variants: 7
total_steps: 32_000_000
checkpoint_every: 4_000_000
eval_every: 4_000_000
eval_laps: 16
num_envs: 4096
rollout_steps: 131072
agent:
  hidden: [192, 128]
  optimiser: adam
  overlap: false
  huber_share: null  # a crash must count in full
  lr: 1.0e-3
  gamma: 0.985
  gae_lambda: 0.92
  k_epochs: 4
  entropy_weight: 0.0
  log_std_min: -2.0  # noise that lasts teaches a margin, which a new track needs
action:
  highest_shift: 0.975
curriculum:
  caution: {start: 4.0, end: 30.0, over: 0.5, unit: run}
reward:
  crash: {weight: caution}
  edge: {weight: 0.2, beyond: 0.5}
  low_ride: {weight: 3.0, below_m: 0.24}  # car1-ow1 bottoms out near 0.21
  sideslip: {weight: 0.005, above_kmh: 10}
termination:
  off_track: {limit: 1.0}
