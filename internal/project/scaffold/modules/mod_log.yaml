Name: log
Type: Logger
Subscribers: [state, command]
Output:
  File: logs/run.csv
