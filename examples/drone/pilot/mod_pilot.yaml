Name: pilot
Refresh: 10 Hz
Language: Python
Subscribers: [drone, targets]
Publishers:
  - Name: push
    Var: [[x, float], [y, float]]
