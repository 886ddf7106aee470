Version: 1
Name: source
Type: Mock
Refresh: 10 Hz
Publishers:
  - Name: reading
    Rate: 200 ms
    Var: [[x, float, 1.5], [say, string, "a, b"], [list, "int16[]", [1, -2]]]
