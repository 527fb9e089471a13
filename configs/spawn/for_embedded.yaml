# The default with sim=embedded.
defaults:
  - uniform
