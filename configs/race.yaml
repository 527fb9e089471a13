defaults:
  - shared
  - sim: embedded
  - _self_

drivers: null
driver_args: null
driver_cars: null
tracks: null
laps: 3
runs: 1
grid: rotate
out: null
video: null
title: null
camera: {size: [64, 64], scenery: null, view: null, jitter: 0.0}
