# Nothing here names a place or a track. In place of the lap's phase, the road ahead is described more fully.
defaults:
  - default
  - _self_

features:
  lap_phase: null
  road_width: {}
  grip_ahead: {seconds: [0, 1, 2]}
  banking_ahead: {seconds: [0, 0.6, 1.3]}
  slope_ahead: {seconds: [0, 0.6, 1.3]}
  humps_ahead: {metres: [0, 15, 35, 60, 90, 130, 180]}
  overspeed: {seconds: [0, 0.8]}
