name: scr
host: 127.0.0.1
port: 3001
timeout_s: 10            # of silence in a race, after which the episode is lost
connect_timeout_s: 30    # for a race to start
