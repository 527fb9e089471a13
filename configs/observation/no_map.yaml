# @package _global_
# The policy has SCR's sensors alone. Only its critic sees the map.
observation:
  ray_angles: [-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45]
  history: 1
  camera: false
  features:
    felt_grip: {seconds: [1.2, 10]}
    road_by_rays: {angles: "${observation.ray_angles}", seconds: [0.2, 0.45, 0.8, 1.3, 2]}
    rays: {}
    speed: {}
    side_speed: {use: sensor, name: speedY, divisor: 10}
    climb_speed: {use: sensor, name: speedZ, divisor: 15}
    track_pos: {use: sensor, name: trackPos, divisor: 0.6}
    angle: {use: sensor, name: angle, divisor: 0.2}
    accelerations: {}
    ride_height: {}
    wheel_yaw_rate: {}
    revs: {}
    rev_limit: {}
    wheel_slip: {}
    previous_action: {}
critic:
  features:
    curvature_ahead: {seconds: [0, 0.25, 0.5, 0.9, 1.4, 2]}
    line_offsets: {seconds: [0, 0.7]}
    line_cornering: {seconds: [0.15, 0.5, 1.1]}
    line_overspeed: {seconds: [0, 0.9, 2]}
    line_humps: {seconds: [0.2, 0.65]}
    line_surface: {seconds: [0.4]}
