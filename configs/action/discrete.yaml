# A Discrete space: action number 4 * i + j is steering value i with pedal value j.
defaults:
  - default
grid: [[-0.9, -0.5, -0.2, 0.0, 0.2, 0.5, 0.9], [-0.7, -0.2, 0.35, 0.8]]
