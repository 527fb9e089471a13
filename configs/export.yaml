defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null         # a .pt file, a run's folder, or a bundled name
track: null              # by default the policy's own track and car
car: null
out: driver.py
