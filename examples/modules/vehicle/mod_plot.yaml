Name: plot
Type: Plotter
Subscribers: [truth, thrust, wind]
Plots:
  - Title: path (m)
    X: truth.position[0]
    Y: truth.position[1]
  - Title: thrust (N)
    Y: thrust
  - Title: wind (m/s)
    Y: wind
Output:
  File: logs/flight.png
