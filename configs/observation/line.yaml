# For any track. Nothing here names a place, and every input stays within the range that generated tracks give it.
ray_angles: [-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45]
history: 1
camera: false
features:
  speed: {}
  side_speed: {use: sensor, name: speedY, divisor: 10}
  climb_speed: {use: sensor, name: speedZ, divisor: 15}
  track_pos: {use: sensor, name: trackPos, divisor: 0.6}
  angle: {use: sensor, name: angle, divisor: 0.2}
  ride_height: {}
  yaw_rate: {}
  revs: {}
  wheel_slip: {}
  previous_action: {}
  curvature_ahead: {seconds: [0, 0.25, 0.5, 0.9, 1.4, 2]}
  edge_gaps: {seconds: [0, 0.6]}
  line_offsets: {seconds: [0, 0.3, 0.7, 1.3]}
  line_headings: {seconds: [0, 0.3, 0.7, 1.3]}
  line_cornering: {seconds: [0, 0.15, 0.3, 0.5, 0.75, 1.1, 1.6]}
  line_overspeed: {seconds: [0, 0.35, 0.9]}
  line_humps: {seconds: [0, 0.2, 0.4, 0.65, 0.95]}
  line_surface: {seconds: [0.1, 0.7]}
