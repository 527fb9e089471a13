track: corkscrew         # a name, or the path of a track's XML file
car: car1-ow1            # likewise
torcs_home: null         # read tracks and cars from this install, and race on it
distance_to_start: null  # metres before the line, in place of the track file's Starting Grid
noisy: false             # add noise to the range finders, as an SCR server does with -noisy
seed: 0
terms_file: null         # a Python file with your own terms. By default my_terms.py, if there is one
