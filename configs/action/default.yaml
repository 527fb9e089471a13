mapping: steer_pedal
settings: {steer_linearity: 0.3, throttle_gain: 1.25, brake_gain: 0.8}
initial: [0.0, 0.3]
ticks: 4
max_delay: 1
highest_shift: 0.992
warmup_brake: null
recovers: false
shifts: false
grid: null
forced_throttle: null
gear_speeds: null
