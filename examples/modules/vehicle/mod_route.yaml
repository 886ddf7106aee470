Name: route
Type: Mock
Source: route.csv
Publishers:
  - Name: goal
    Var: [[x, float], [y, float]]
