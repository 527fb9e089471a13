# The default with sim=scr.
defaults:
  - grid
