defaults:
  - shared
  - _self_

port: 3001               # to check
