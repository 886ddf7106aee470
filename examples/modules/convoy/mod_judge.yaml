Name: judge
Refresh: 20 Hz
Language: Python
After: [pace, car/plant]
Parameters:
  gap: 10 # m
Subscribers: [pace, car*/state]
