# Metres along the lap. 2008 is where "distance to start" 1600 puts the car on Corkscrew.
grid: {weight: 0.1}
fixed: {weight: 0.9, places: [2008], min_speed: 0, max_speed: 0}
