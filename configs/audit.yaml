defaults:
  - train
  - _self_

out: null                # a JSON file
