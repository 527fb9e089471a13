defaults:
  - shared
  - sim: embedded
  - _self_

run_dir: null
laps: null
reference: null
race: null
out: null
physics: null
track: null
car: null
