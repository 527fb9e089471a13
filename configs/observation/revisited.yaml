ray_angles: [-45, -19, -12, -7, -4, -2.5, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 2.5, 4, 7, 12, 19, 45]
history: 1
camera: false
features:
  track: {use: sensor, name: track, divisor: 200}
  speedX: {use: sensor, name: speedX, divisor: 300}
  speedY: {use: sensor, name: speedY, divisor: 300}
  speedZ: {use: sensor, name: speedZ, divisor: 300}
  trackPos: {use: sensor, name: trackPos, divisor: 1}
  angle: {use: sensor, name: angle, divisor: 3.1416}
  rpm: {use: sensor, name: rpm, divisor: 10000}
  wheelSpinVel: {use: sensor, name: wheelSpinVel, divisor: 100}
  focus: {use: sensor, name: focus, divisor: 200}
