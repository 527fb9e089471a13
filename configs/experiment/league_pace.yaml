# @package _global_
# The third stage of league. The careful racer gets the qualifier's pace back.
defaults:
  - league_racing
  - _self_

next_stage: null
init: stock-racer-car1-ow1
init_lr_share: 0.5
anchor: qualifier-car1-ow1
eval_tracks: [aalborg, eroad, g-track-1, ruudskogen, street-1]  # on one track, luck would choose best.pt
learners: 10
opponents: [sprinter, sprinter, sprinter, sprinter, novice, novice]
randomise: {power: 0.2}  # so there are slower copies to pass
critic: {rivals: true, factors: true}
noisy_share: 0.15
total_steps: 50_000_000
eval_laps: 30
num_envs: 11520  # 12 races on each track in each car
rollout_steps: 138240
agent:
  batch_size: 3072
  gamma: 0.99
  log_std_min: -2.4
  final_log_std_min: -2.9
  log_std_min_offsets: [0.0, 1.7]  # with less noise on the pedal, it never finds out how to lift for a car
curriculum:
  caution: {start: 8.0, end: 8.0}
  wariness: {start: 0.025, end: 0.025}
  soreness: {start: 1.5, end: 1.5}
  restraint: {start: 0.06, end: 0.06}
reward:
  ground_gained: {weight: 0.03}
  overtaking: {use: ground_gained, weight: 0.2, behind_m: 7, ahead_m: 9}
  fast_pass: {at_most: 14, braking: 20}
