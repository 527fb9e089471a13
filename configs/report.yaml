defaults:
  - shared
  - sim: embedded
  - _self_

run_dir: null
out: null
physics: null
track: null
