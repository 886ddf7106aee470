Name: driver
Refresh: 2 Hz
Phase: "{index}ms"
Command: driver
Env: { CART: "{instance}" }
WorkingFolder: work/{instance}
Parameters: { gain: 1 }
Subscribers:
  - /path
  - { Name: ahead, Latency: 600 ms, Jitter: 20 ms, Loss: 25%, Depth: 2 }
Publishers:
  - { Name: pose, Var: Pose }
