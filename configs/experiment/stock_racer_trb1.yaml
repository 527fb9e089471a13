# @package _global_
# The same in the heavier car1-trb1, which it must first learn.
defaults:
  - stock_racer
  - _self_

car: car1-trb1
total_steps: 60_000_000
eval_every: 60_000_000
reward:
  low_ride: {below_m: 0.278}  # this car bottoms out near 0.26
  high_ride: {above_m: 0.42}
