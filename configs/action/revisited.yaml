mapping: steer_accel_brake
settings: {}
initial: [0.0, 0.5, -0.9]  # the article is silent; a car that brakes half the time never gets away
ticks: 1
max_delay: 0
warmup_brake: {steps: 5000, above_kmh: 80, pedals: [-1.0, 1.0]}
highest_shift: 0.975
recovers: false
shifts: false
grid: null
forced_throttle: null
gear_speeds: null
