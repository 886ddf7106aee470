Name: plot
Type: Plotter
Subscribers: [state, command]
Output:
  File: logs/run.png
