grid: {weight: 0.1}
anywhere: {weight: 0.9, min_speed: 0, max_speed: 0}
