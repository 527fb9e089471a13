# @package _global_
# The second stage of league. Its cars race each other, rivals as fast as TORCS's robots, and novices.
defaults:
  - league
  - override /observation: notes_racer
  - override /spawn: racer
  - _self_

next_stage: null
init: qualifier-car1-ow1
init_lr_share: 0.5
eval_tracks: [g-track-1, e-track-5]
learners: 8
opponents: [sprinter, sprinter, sprinter, sprinter, sprinter, novice, novice, novice]
noisy: true
noisy_share: 0.5
total_steps: 60_000_000
eval_laps: 12
num_envs: 9216  # 12 races on each track in each car
rollout_steps: 110592
agent:
  huber_share: null  # a collision is rare, and must count
  actor_share: 0.5
  target_kl: 0.1  # the rate starts low. At once, the full rate wrecks the qualifier
  log_std_min: -2.0  # it must try lifting and swerving again
  critic_head_start: 3
curriculum:
  caution: {start: 10.0, end: 12.0}  # or a crash is the cheap way out of traffic
  wariness: {start: 0.08, end: 0.02, over: 0.6, unit: run}  # it shows the way at first, but would hold the car back
  soreness: {start: 0.25, end: 1.2, over: 0.7, unit: run}
reward:
  ground_gained: {weight: 0.04}
  close_call: {weight: wariness}
  contact: {weight: 0.4}
  rear_ending: {weight: 0.5}
  damage: {weight: soreness, per_hit: 0.0, per_point: 0.01}
spawn:
  in_traffic: {weight: 0.5, max_gap: 25}
termination:
  damaged: null  # a few points do not lose a race
  stuck: {steps: 25}
  off_track: {limit: 1.3}
