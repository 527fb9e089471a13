# @package _global_
# The same article's earlier mistakes, for `audit` to catch. Do not train with this.
defaults:
  - revisited
  - _self_

reward:
  progress: {absolute: true}
  milestones: {weight: 50, places: [1000, 2000, 2500, 3000], measure: raced}
