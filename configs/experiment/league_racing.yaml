# @package _global_
# The second stage of league. Its cars race each other, aces, rivals as fast as TORCS's robots, and novices.
defaults:
  - league
  - override /observation: notes_racer
  - override /spawn: racer
  - _self_

next_stage: league_pace
init: qualifier-car1-ow1
init_lr_share: 0.6
eval_tracks: [g-track-1, e-track-5]
learners: 6
opponents: [ace, ace, ace, sprinter, sprinter, sprinter, sprinter, novice, novice, novice]
noisy: true
noisy_share: 0.25
total_steps: 160_000_000
eval_laps: 12
num_envs: 13824  # 24 races on each track in each car
rollout_steps: 165888
agent:
  gamma: 0.988  # a pass takes some seconds to prepare
  huber_share: null  # a collision is rare, and must count
  actor_share: 0.5
  entropy_weight: 0.001
  target_kl: 0.1  # the rate starts low. At once, the full rate wrecks the qualifier
  log_std_min: -1.9  # it must try lifting and swerving again,
  final_log_std_min: -2.8  # and then get its precision back
  critic_head_start: 4
curriculum:
  caution: {start: 7.0, end: 10.0}  # or a crash is the cheap way out of traffic
  wariness: {start: 0.08, end: 0.015, over: 0.4, unit: run}  # it shows the way at first, but would hold the car back
  soreness: {start: 0.4, end: 1.4, over: 0.6, unit: run}
  restraint: {start: 0.0, end: 0.02, after: 0.625, over: 0.02, unit: run}  # once it can pass
reward:
  ground_gained: {weight: 0.05}
  close_call: {weight: wariness}
  fast_pass: {weight: restraint}
  contact: {weight: 0.3}
  rear_ending: {weight: 0.5}
  low_floor: {per_point: 0.1}
  damage: {weight: soreness, per_hit: 0.0, per_point: 0.01}
spawn:
  in_traffic: {weight: 0.55, max_gap: 25}
  anywhere: {weight: 0.05}
  adaptive: {weight: 0.05}
termination:
  damaged: null  # a few points do not lose a race
  stuck: {steps: 25}
  off_track: {limit: 1.3}
  barrier: {margin_m: 0.2}
