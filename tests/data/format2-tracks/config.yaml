track: corkscrew
car: car1-ow1
torcs_home: null
distance_to_start: null
noisy: true
seed: 0
terms_file: null
total_steps: 600
checkpoint_every: 1000000
eval_every: 1000
num_envs: 4
rollout_steps: 256
tracks:
- corkscrew
env_id: null
run_dir: format2-tracks
resume: null
init: null
init_lr_share: 0.1
device: cpu
threads: 1
curriculum: {}
buffer_filter:
  drop_share: 0.0
  before_m: 2200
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
action:
  mapping: steer_pedal
  settings:
    steer_linearity: 0.3
    throttle_gain: 1.25
    brake_gain: 0.8
  initial:
  - 0.0
  - 0.3
  ticks: 4
  max_delay: 1
  warmup_brake: null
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
agent:
  name: ppo
  hidden:
  - 8
  activation: relu
  shared_layers: false
  lr: 0.001
  final_lr_share: 0.02
  gamma: 0.985
  gae_lambda: 0.92
  k_epochs: 4
  batch_size: 32
  clip_epsilon: 0.2
  value_weight: 0.5
  entropy_weight: 0.0
  max_grad_norm: 1.0
  squash: true
  initial_log_std: -0.7
  log_std_min: -3.0
  log_std_max: 0.5
  reward_divisor: 1.0
  normalize_reward: false
  critic_head_start: 5
sim:
  name: embedded
overrides:
- agent=ppo
- tracks=[corkscrew]
- noisy=true
- num_envs=4
- agent.hidden=[8]
- agent.batch_size=32
- rollout_steps=256
- total_steps=600
- run_dir=format2-tracks
