defaults:
  - shared
  - sim: embedded
  - _self_

port: 3001
cars: 1
laps: null
out: null
