defaults:
  - shared
  - sim: embedded
  - _self_

driver: null
driver_args: null
space: {}
trials: null
minutes: null
sampler: null
runs: null
out: null
cores: null
