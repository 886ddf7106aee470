Name: logger
Type: Logger
Subscribers: [truth, fix, thrust, wind]
Output:
  Terminal: false
  File: logs/flight.csv
