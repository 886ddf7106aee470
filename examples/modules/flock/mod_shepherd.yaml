Name: shepherd
Refresh: 10 Hz
Language: Python
After: swarm
Parameters:
  radius: 10 # m
Subscribers: [swarm_robots]
Publishers:
  - Name: steering
    Var:
      id: uint32[]
      dx: float[]
      dy: float[]
