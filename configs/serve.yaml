defaults:
  - shared
  - sim: embedded
  - _self_

host: 127.0.0.1
port: 3001
cars: 1
laps: null
out: null
wait_s: 0.1
vision: false
camera: {size: [64, 64], scenery: null, view: null, jitter: 0.0}
