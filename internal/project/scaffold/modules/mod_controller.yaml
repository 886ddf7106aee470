# yaml-language-server: $schema=.myriad/sdk/manifest.schema.json
Name: controller
Type: Subsystem
Refresh: 50 Hz
Language: Python
After: plant
Parameters:
  goal: 1
  gain: 9
  damping: 2
Subscribers: [state]
Publishers:
  - Name: command
    Var: [force, float]
