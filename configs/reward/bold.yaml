# With no margin under the floor. Such a policy is a little faster, and more often damaged.
progress: {weight: 0.03125}      # 0.1 for each decision at 40 m/s
crash: {weight: 2.0}
steering_change: {weight: 0.04}  # a smooth policy drives the same lap in TORCS as in training
pedal_change: {weight: 0.004}
edge: {weight: 0.1, beyond: 1.0}
