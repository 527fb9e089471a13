defaults:
  - shared
  - _self_
  - observation: default
  - action: default
  - reward: default
  - termination: default
  - spawn: default
  - curriculum: none
  - agent: sac
  - sim: embedded
  - experiment: null

# Steps are decisions, summed over cars. The agent's, the simulator's and the experiment's files set their own.
total_steps: 3_000_000
checkpoint_every: 600_000
eval_every: null         # by default a 25th of the run
num_envs: 64
run_dir: null            # by default a new folder in runs/
resume: null             # go on with the run in this folder
init: null               # start from this checkpoint's policy
device: cpu
threads: null            # for torch. By default up to 4
buffer_filter:           # leave a share of the steps before a place on the lap out of SAC's replay buffer
  drop_share: 0.0
  before_m: 2200
