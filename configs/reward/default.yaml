progress: {weight: 0.03125}      # 0.1 for each decision at 40 m/s
crash: {weight: 5.0}
steering_change: {weight: 0.04}  # a smooth policy drives the same lap in TORCS as in training
pedal_change: {weight: 0.004}
edge: {weight: 0.1, beyond: 1.0}
low_floor: {weight: 0.4, margin_m: 0.007, per_point: 0.5}  # most damage comes from the floor, in dips
