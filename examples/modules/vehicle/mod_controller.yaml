Name: controller
Type: Subsystem
Refresh: 20 Hz
Language: Rust
After: gps
Parameters:
  gain: 3 # N/m
  damping: 4 # N for each m/s
  most: 10 # N
  duration: 40 # s
Subscribers: [fix, goal]
Publishers:
  - Name: thrust
    Var: [force, "float[2]"]
