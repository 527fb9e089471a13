defaults:
  - shared
  - sim: embedded
  - _self_

checkpoint: null
track: null
car: null
style: network
out: null
livery: null
