Version: 1
Name: adder
Type: Subsystem
Refresh: 2
Command: in-process
After: source
Timeout: 9 s
Parameters: { gain: 2 }
Subscribers: [{ Name: reading, Read: every }]
Publishers: { Name: sum, Var: { total: float } }
