grid: {weight: 1.0}
