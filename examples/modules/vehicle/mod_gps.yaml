Name: gps
Type: Mock
Refresh: 50 ms
Language: C
After: vehicle
Parameters:
  noise: 0.1 # m, at the most
Subscribers: [truth]
Publishers:
  - Name: fix
    Var:
      position: float[2]
      velocity: float[2]
