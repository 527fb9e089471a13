defaults:
  - shared
  - sim: embedded
  - _self_

port: 3001
laps: null               # end the race, and exit, after so many laps. By default it goes on for ever
