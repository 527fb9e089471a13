# As line, after what the policy has noted about this place. lap_notes must come first.
defaults:
  - _self_
  - line

features:
  lap_notes: {}
  rev_limit: {}
