# @package _global_
defaults:
  - no_map
  - _self_

observation:
  features:
    nearby_cars: {sight_m: 170, prompt: true}
