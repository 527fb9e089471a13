defaults:
  - shared
  - _self_
  - observation: default
  - action: default
  - reward: default
  - termination: default
  - spawn: for_${sim}
  - agent: sac
  - sim: embedded
  - pace: ${sim}
  - experiment: null

# Steps are decisions, summed over cars. The files in agent/, pace/ and experiment/ set their own.
total_steps: 1_800_000
checkpoint_every: 400_000
eval_every: null         # by default a 25th of the run
eval_laps: 32            # perturbed and late laps on each version, by which an evaluation chooses best.pt
num_envs: 128
rollout_steps: 8192      # between two of PPO's updates
tracks: null             # train on several at once, in place of track=: [a,b,c]. See experiment=any_track
track_variants: 0        # distorted copies of each of those, to train on beside it
env_id: null             # train on this Gymnasium env, with Box spaces, instead of racing
run_dir: null            # by default a new folder in runs/
resume: null             # go on with the run in this folder
init: null               # start from this checkpoint's policy
init_lr_share: 0.1       # of agent.lr, with init=. The full rate would wreck a good policy
device: cpu
threads: 1               # for torch. More gain little, and lose a lot on a busy machine
curriculum: {}           # named schedules, which any weight or setting of a term can follow
buffer_filter:           # leave a share of the steps before a place on the lap out of SAC's replay buffer
  drop_share: 0.0
  before_m: 2200
