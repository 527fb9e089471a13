damaged: {by_cars: 400}
off_track: {limit: 1.6}
corner_cut: {}
backwards: {min_cosine: 0.0}
stuck: {below_kmh: 5, steps: 25, after_s: 4}
