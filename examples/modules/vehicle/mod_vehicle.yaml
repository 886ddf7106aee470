Name: vehicle
Type: Simulation
Refresh: 200 Hz
Language: C++
Parameters:
  mass: 2 # kg
  drag: 0.6 # N for each m/s through the air
Subscribers: [thrust, wind]
Publishers:
  - Name: truth
    Rate: 50 Hz
    Var: [[position, "float[2]"], [velocity, "float[2]"]]
