defaults:
  - train
  - _self_

out: null
