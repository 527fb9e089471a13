name: torcs
timeout_s: 5             # of silence, after which a TORCS counts as hung and is replaced
window: false            # show the race in TORCS's own window, in real time
