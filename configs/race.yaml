defaults:
  - shared
  - sim: embedded
  - _self_

drivers: null
driver_args: null
laps: 3
runs: 1
grid: rotate
out: null
video: null
title: null
