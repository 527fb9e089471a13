defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null
driver: null
driver_args: null
track: null
tracks: null
car: null
runs: 1
laps: 1
delay: 0
out: null
video: null
title: null
reference: null
dataset: null
action_noise: 0.0
camera: {size: [64, 64], scenery: null, view: null, jitter: 0.0}
