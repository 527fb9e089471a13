track: null
torcs_home: null
physics: null
distance_to_start: null
