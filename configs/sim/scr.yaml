name: scr
host: 127.0.0.1
port: 3001
timeout_s: 10
connect_timeout_s: 30
