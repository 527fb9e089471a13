track: corkscrew
car: car1-ow1
torcs_home: null
physics: null
distance_to_start: null
noisy: false
seed: 0
terms_file: null
