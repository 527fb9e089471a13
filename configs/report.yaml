defaults:
  - shared
  - sim: embedded
  - _self_

run_dir: null            # a run's folder, or several with commas between them
out: null                # by default report.html in the first run's folder
physics: null            # whose best lap to show, of a run on both versions. By default the slower
track: null              # which of a run's tracks= to show, or where its track file has moved to
