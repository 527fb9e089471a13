name: torcs
timeout_s: 5
window: false
