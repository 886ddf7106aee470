Name: judge
Refresh: 1 Hz
Command: judge
After: cart/driver
Subscribers: ["*/pose"]
Publishers:
  - { Name: goal, Var: Pose }
  - { Name: path, Var: { ends: "Point[2]", hits: "Point[]", quality: { valid: bool } } }
