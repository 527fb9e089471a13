# With no margin to a wall at the road's edge, such as the pit wall.
damaged: {}
off_track: {limit: 1.15}
corner_cut: {}
backwards: {min_cosine: 0.0}
stuck: {below_kmh: 5, steps: 1, after_s: 4}
barrier: {margin_m: 0.1}
