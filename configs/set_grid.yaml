track: null              # the path of a track's XML file, or a name in torcs_home
torcs_home: null
physics: null            # has no bearing: a grid is the same in every version
distance_to_start: null  # metres before the line
