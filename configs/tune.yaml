defaults:
  - shared
  - sim: embedded
  - _self_

driver: null
space: {}
trials: 400
runs: 3
out: null
cores: null
