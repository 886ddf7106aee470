Name: plot
Type: Plotter
Subscribers: [pace, car*/state]
Plots:
  - Title: speed (m/s)
    Y: [pace.speed, car*/state.speed]
Output:
  File: logs/convoy.png
