# The default with sim=embedded.
defaults:
  - rolling
