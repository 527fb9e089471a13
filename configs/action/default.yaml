mapping: steer_pedal
settings: {steer_linearity: 0.3, throttle_gain: 1.25, brake_gain: 0.8}
initial: [0.0, 0.3]      # an untrained policy's mean action. Its length is the number of actions
ticks: 4                 # of 20 ms, for each decision
max_delay: 1             # in training, answers are up to this many ticks late, at random
warmup_brake: null
