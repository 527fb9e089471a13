# The policy chooses the gear with a third action, as in gym_torcs with gear_change=True.
defaults:
  - default
initial: [0.0, 0.3, -0.4]
shifts: true
