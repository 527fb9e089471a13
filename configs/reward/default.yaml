progress: {weight: 0.03125}  # 0.1 for each decision at 40 m/s
crash: {weight: 1.0}
steering_change: {weight: 0.01}
pedal_change: {weight: 0.0}
edge: {weight: 0.1, beyond: 1.0}
