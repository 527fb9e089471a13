defaults:
  - shared
  - sim: embedded
  - _self_

drivers: null
laps: 3
runs: 1
grid: rotate
out: null
video: null
title: null
