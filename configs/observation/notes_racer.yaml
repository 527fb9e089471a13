defaults:
  - notes
  - _self_

features:
  nearby_cars: {lanes: [-5, -3.2, -1.6, 0, 1.6, 3.2, 5], sight_m: 170, prompt: true}
