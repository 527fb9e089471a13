# @package _global_
# The third stage of no_map. It meets many more roads, and a fast crash now costs more than a slow one.
defaults:
  - no_map_racing
  - _self_

next_stage: null
init: no-map-car1-ow1
init_lr_share: 0.3
tracks: [corkscrew, aalborg~6, ruudskogen~6, g-track-1~6, wheel-2~6, michigan, dirt-1~6, dirt-1~7, dirt-1~8, dirt-1~9,
         dirt-3~6, dirt-3~7, dirt-3~8, dirt-3~9, dirt-6~6, dirt-6~7, dirt-6~8, mixed-1~6, mixed-1~7, mixed-1~8,
         "generated:220"]
eval_tracks: ["road:validation", dirt-4, mixed-2]
eval_laps: 0  # by its time in traffic, the bolder policy of step 0 would be the best
observation:
  features:
    felt_jumps: {}
learners: 5
opponents: [novice]
noisy_share: 0.05
total_steps: 42_000_000
num_envs: 19200  # 8 races on each track in each car
rollout_steps: 230400
agent:
  log_std_min: -2.5
  log_std_min_offsets: [0.0, 0.7]
  gamma: 0.985
  critic_head_start: 2
curriculum:
  caution: null
reward:
  crash: {weight: 12.0, per_kmh: 0.015}
  damage: {per_hit: 0.2, per_point: 0.02}
spawn:
  anywhere: {weight: 0.4}
  adaptive: {weight: 0.3}
