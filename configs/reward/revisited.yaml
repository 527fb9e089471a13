# @package _global_
# From "TORCS Corkscrew Revisited". docs/recipes.md names its quirks.
reward:
  progress: {use: speed_along_track, weight: w_progress, absolute: false}
  heading: {weight: w_heading, scale: 0.5}
  survival: {weight: 1}
  centre_line: {weight: 0.4, strength: w_centre, at_least: 0.8, after: 2500, measure: raced}
  edge: {weight: 10, beyond: 0.8, cap: 0.5}
  clearance: {weight: 1, below_m: 2, slope: 3, cap: 5}
  drift_zone: {weight: 5, start: 2500, end: 2600, left_of: 0.3, measure: raced}
  damage: {weight: 1, per_hit: 5, per_point: 0.1}
  low_speed: {weight: w_progress, below: 40, slope: 0.5, after_step: 100}
  fast_approach: {weight: 1, within_m: 70, above: 75, slope: 0.08, cap: 2}
  careful_approach: {weight: 2, from_m: 50, to_m: 120, above: 40, below: 75}
  exploration: {weight: 0.02}
  lap: {weight: 1, bonus: 100, per_second: w_progress, under_s: 240}
  crash: {weight: 20}
curriculum:
  w_centre: {use: linear, start: 1, end: 0, over: 1500, unit: episodes}
  w_heading: {use: linear, start: 1, end: 0, over: 500, unit: episodes}
  w_progress: {use: completion, start: 0.5, end: 1, target: 0.7}
