defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null
track: null
car: null
out: driver.py
