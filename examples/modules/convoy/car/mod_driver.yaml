Name: driver
Refresh: 20 Hz
Language: C
After: plant
Parameters:
  gap: 10 # m
  gap_gain: 1.5 # m/s² for each m
  speed_gain: 3 # m/s² for each m/s
Subscribers:
  - state
  # This is the radio.
  - Name: ahead
    Latency: 50 ms
    Jitter: 20 ms
    Loss: 10%
Publishers:
  - Name: command
    Var: [acceleration, float]
