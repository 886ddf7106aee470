Name: wind
Type: Simulation
Refresh: 10 Hz
Language: Python
Parameters:
  mean: 3 # m/s, towards +x
  gusts: 2 # m/s
Publishers:
  - Name: wind
    Var: [[x, float], [y, float]]
