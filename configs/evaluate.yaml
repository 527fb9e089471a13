defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null
track: null
car: null
runs: 1
delay: 0
out: null
