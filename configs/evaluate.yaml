defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null         # a .pt file, a run's folder, or a bundled name
track: null              # by default the policy's own track and car
car: null
runs: 1
delay: 0                 # ticks by which each answer is late. 0.5 makes half of them, at random, one tick late
out: null                # a JSON file. Each run's telemetry goes beside it, as CSV
