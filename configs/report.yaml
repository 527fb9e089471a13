defaults:
  - shared
  - sim: embedded
  - _self_

run_dir: null
laps: null
reference: null
out: null
physics: null
track: null
