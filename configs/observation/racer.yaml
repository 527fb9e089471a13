defaults:
  - default
  - _self_

features:
  nearby_cars: {}
