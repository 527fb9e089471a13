# @package _global_
# A convolutional policy learns from a teacher that sees the track. Without TORCS, add camera.scenery=plain.
defaults:
  - override /agent: dagger
  - override /observation: camera
  - override /reward: bold
  - override /termination: bold

teacher: teacher-car1-ow1
camera: {scenery: both, jitter: 1.0}
total_steps: 600_000
risk_cost: 0.03
eval_every: 300_000
eval_laps: 8
