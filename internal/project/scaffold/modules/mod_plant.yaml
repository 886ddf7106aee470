# yaml-language-server: $schema=.myriad/sdk/manifest.schema.json
Name: plant
Type: Simulation
Refresh: 100 Hz
Language: Python
Parameters:
  mass: 1
Subscribers: [command]
Publishers:
  - Name: state
    Var: [[x, float], [v, float]]
