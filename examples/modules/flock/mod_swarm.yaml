Name: swarm
World: swarm
Refresh: 10 Hz
Options: --random 500 --area=-20,20,-20,20 --dt 0.1
Subscribers: [steering]
