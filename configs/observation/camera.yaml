# @package _global_
# The picture, and what the car knows of itself. Nothing here tells where on the road or on the lap it is.
observation:
  ray_angles: [-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45]
  history: 1
  camera: true
  features:
    speed: {}
    side_speed: {use: sensor, name: speedY, divisor: 10}
    climb_speed: {use: sensor, name: speedZ, divisor: 15}
    revs: {}
    wheel_slip: {}
    wheel_yaw_rate: {}
    previous_action: {}
# A critic sees the track in place of the picture.
critic:
  features:
    rays: {}
    track_pos: {use: sensor, name: trackPos, divisor: 0.6}
    angle: {use: sensor, name: angle, divisor: 0.2}
    yaw_rate: {}
    curvature_ahead: {seconds: [0, 0.25, 0.5, 0.75, 1, 1.3, 1.6, 2, 2.5, 3, 4]}
    bearings_ahead: {seconds: [0.4, 0.8, 1.3, 2]}
    lap_phase: {harmonics: [1, 2, 4, 8, 16]}
