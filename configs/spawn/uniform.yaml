grid: {weight: 0.1}
anywhere: {weight: 0.9, min_speed: 5, max_speed: 30}
