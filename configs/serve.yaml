defaults:
  - shared
  - sim: embedded
  - _self_

port: 3001
laps: null
out: null
