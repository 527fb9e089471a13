defaults:
  - shared
  - _self_
  - observation: default
  - action: default
  - reward: default
  - termination: default
  - spawn: for_${sim}
  - agent: ppo
  - sim: embedded
  - pace: ${sim}
  - experiment: null

# train --help explains each key. The files in agent/, pace/ and experiment/ set their own counts of steps.
total_steps: 1_800_000
checkpoint_every: 400_000
eval_every: null
eval_laps: 32
risk_cost: 0.1
num_envs: 128
rollout_steps: 8192
laps: 1
opponents: null
learners: 1
tracks: null
eval_tracks: null
track_variants: 0
variants_follow_seed: false
env_id: null
run_dir: null
resume: null
branch: null
keep_buffer: null
teacher: null
anchor: null
demonstrations: null
demonstration_laps: 40
cloning_updates: 4000
init: null
init_lr_share: 0.1
next_stage: null
device: cpu
threads: 1
cores: null
camera: {size: [64, 64], scenery: plain, view: null, jitter: 0.0}
curriculum: {}
noisy_share: 1.0
randomise: {grip: 0.0, mass: 0.0, power: 0.0}
cost: {}
critic: {noiseless: false, factors: false, features: {}, rivals: false}
buffer_filter:
  drop_share: 0.0
  before_m: 2200
