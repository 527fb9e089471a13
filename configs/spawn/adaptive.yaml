grid: {weight: 0.1}
anywhere: {weight: 0.4, min_speed: 5, max_speed: 30}
adaptive: {weight: 0.5, min_lead: 100, max_lead: 200, min_speed: 5, max_speed: 30}
