track: corkscrew         # a name, or the path of a track's XML file
car: car1-ow1            # likewise
torcs_home: null         # read tracks and cars from this install, and race on it
physics: null            # TORCS's version: 1.3.4 (the league's Windows kit), 1.3.7 or both. By default that of torcs_home;
                         # else both to train and audit, the policy's own to evaluate and export, and otherwise 1.3.7
distance_to_start: null  # metres before the line, in place of the track file's Starting Grid
noisy: false             # add noise to the range finders, as an SCR server does with -noisy
seed: 0
terms_file: null         # a Python file with your own terms. By default my_terms.py, if there is one
