progress: {weight: 0.03125}
crash: {weight: 3.0}
steering_change: {weight: 0.02}
ground_gained: {weight: 0.005}
close_call: {weight: 0.1}
contact: {weight: 0.3}
damage: {weight: 1.0, per_hit: 0.0, per_point: 0.005}
