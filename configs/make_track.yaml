seed: null
track: null
torcs_home: null
physics: null
out: null
