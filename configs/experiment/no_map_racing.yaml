# @package _global_
# The second stage of no_map. Its cars race each other, faster rivals and novices.
defaults:
  - no_map
  - override /observation: no_map_racer
  - override /spawn: racer
  - _self_

next_stage: no_map_care
init_lr_share: 0.5
# Many and new: on roads that it has come to know, it would learn to guess what it cannot see.
tracks: [corkscrew, aalborg~4, corkscrew~5, e-track-4~4, g-track-1~5, ruudskogen~4, wheel-2~5,
         dirt-1~4, dirt-3, dirt-3~5, dirt-6~4, mixed-1~5, michigan, "generated:43"]
track_variants: 0
eval_tracks: [eroad]
learners: 6
opponents: [sprinter, swerver, novice, novice]
total_steps: 56_000_000
eval_laps: 8
num_envs: 8064  # 12 races on each track in each car
rollout_steps: 112896
agent:
  entropy_weight: 0.001
  target_kl: 0.1  # the rate starts low
  log_std_min: -2.1  # it must try lifting and swerving again,
  final_log_std_min: -2.9  # and then get its precision back
  critic_head_start: 3
curriculum:
  caution: {start: 14.0, end: 20.0}
reward:
  close_call: {weight: 0.05}
  fast_pass: {weight: 0.02}
  contact: {weight: 0.5}
  rear_ending: {weight: 0.5}
  damage: {weight: 1.0, per_hit: 0.0, per_point: 0.005}
termination:
  stuck: {steps: 25}
