name: sac
hidden: [128, 128]
activation: relu
lr: 1.5e-3
final_lr_share: 0.02     # the rate falls linearly to this share of itself
gamma: 0.98
tau: 0.01                # how fast the target critics follow
n_steps: 3
batch_size: 512
buffer_size: 500_000
warmup_steps: 5000       # before the first update
updates_per_step: 1      # for each step of all cars
actor_every: 2           # critic updates for each one of the actor
initial_alpha: 0.01
target_entropy: -2.5     # null means minus the number of actions
pessimism: 0.2           # 0 takes the twin critics' mean, and 1 their minimum
critic_head_start: 2000  # with init=, updates before the actor moves
