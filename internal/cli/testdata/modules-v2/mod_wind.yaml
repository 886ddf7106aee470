Name: wind
Type: Mock
Refresh: 10 Hz
Source: wind.csv
Publishers: [{Name: wind, Var: [speed, float]}]
