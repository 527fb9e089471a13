# The default with sim=torcs.
defaults:
  - standing
