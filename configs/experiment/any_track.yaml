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
total_steps: 18_000_000
checkpoint_every: 3_000_000
eval_every: 3_000_000
num_envs: 1024
rollout_steps: 32768
agent:
  hidden: [192, 128]
  log_std_min: -2.0  # noise that lasts teaches a margin, which a new track needs
reward:
  crash: {weight: 8.0}
  edge: {weight: 0.3, beyond: 0.7}
termination:
  off_track: {limit: 1.0}
