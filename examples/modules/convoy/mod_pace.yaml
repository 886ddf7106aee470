Name: pace
Type: Simulation
Refresh: 20 Hz
Language: Python
Parameters:
  duration: 30 # s
Publishers:
  - Name: pace
    Var: { position: float, speed: float, acceleration: float }
