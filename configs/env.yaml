defaults:
  - train
  - _self_

pose: false
