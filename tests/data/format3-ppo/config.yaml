track: corkscrew
car: car1-ow1
torcs_home: null
physics: both
distance_to_start: null
sim:
  name: embedded
noisy: false
seed: 0
terms_file: null
total_steps: 600
checkpoint_every: 1000000
eval_every: 600
num_envs: 4
tracks: null
env_id: null
observation:
  ray_angles:
  - -45
  - -19
  - -12
  - -7
  - -4
  - -2.5
  - -1.7
  - -1
  - -0.5
  - 0
  - 0.5
  - 1
  - 1.7
  - 2.5
  - 4
  - 7
  - 12
  - 19
  - 45
  features:
    rays: {}
    speed: {}
    side_speed:
      use: sensor
      name: speedY
      divisor: 10
    climb_speed:
      use: sensor
      name: speedZ
      divisor: 15
    track_pos:
      use: sensor
      name: trackPos
      divisor: 0.6
    angle:
      use: sensor
      name: angle
      divisor: 0.2
    yaw_rate: {}
    revs: {}
    wheel_slip: {}
    previous_action: {}
    curvature_ahead:
      seconds:
      - 0
      - 0.25
      - 0.5
      - 0.75
      - 1
      - 1.3
      - 1.6
      - 2
      - 2.5
      - 3
      - 4
    bearings_ahead:
      seconds:
      - 0.4
      - 0.8
      - 1.3
      - 2
    lap_phase:
      harmonics:
      - 1
      - 2
      - 4
      - 8
      - 16
  history: 1
action:
  mapping: steer_pedal
  settings:
    steer_linearity: 0.3
    throttle_gain: 1.25
    brake_gain: 0.8
  initial:
  - 0.6
  - 0.5
  ticks: 4
  max_delay: 1
  recovers: false
  warmup_brake: null
  highest_shift: 0.992
track_variants: 0
eval_laps: 2
rollout_steps: 256
run_dir: format3-ppo
resume: null
init: null
init_lr_share: 0.1
device: cpu
threads: 1
cores: null
reward:
  progress:
    weight: 0.03125
  crash:
    weight: 2.0
  steering_change:
    weight: 0.04
  pedal_change:
    weight: 0.004
  edge:
    weight: 0.1
    beyond: 1.0
termination:
  damaged: {}
  off_track:
    limit: 1.15
  corner_cut: {}
  backwards:
    min_cosine: 0.0
  stuck:
    below_kmh: 5
    steps: 1
    after_s: 4
spawn:
  grid:
    weight: 0.1
  anywhere:
    weight: 0.9
    min_speed: 5
    max_speed: 30
curriculum: {}
laps: 1
opponents: null
learners: 1
randomise:
  grip: 0.0
  mass: 0.0
  power: 0.0
buffer_filter:
  drop_share: 0.0
  before_m: 2200
agent:
  name: ppo
  network: perceptron
  network_settings: {}
  hidden:
  - 8
  activation: relu
  shared_layers: false
  lr: 0.0015
  final_lr_share: 0.02
  gamma: 0.98
  gae_lambda: 0.9
  k_epochs: 2
  batch_size: 64
  clip_epsilon: 0.2
  value_weight: 0.5
  entropy_weight: 0.005
  max_grad_norm: 1.0
  squash: true
  initial_log_std: -0.7
  log_std_min: -3.0
  log_std_max: 0.5
  reward_divisor: 1.0
  normalize_reward: false
  critic_head_start: 5
  sequence_steps: 8
  optimiser: soap
  overlap: true
  huber_share: 0.065
overrides:
- agent=ppo
- rollout_steps=256
- agent.batch_size=64
- agent.hidden=[8]
- num_envs=4
- total_steps=600
- eval_every=600
- eval_laps=2
- action.initial=[0.6,0.5]
- run_dir=format3-ppo
