off_track: {limit: 1.3}
stuck: {below_kmh: 5, steps: 150, after_s: 0}
backwards: {min_cosine: -0.3}
