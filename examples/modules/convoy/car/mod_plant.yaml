Name: plant
Type: Simulation
Entry: plant.fmu
Refresh: 20 Hz
Parameters:
  lag: 0.2 # s
  place: "{index}"
  gap: 10 # m
Subscribers: [command]
Publishers:
  - Name: state
    Var: { position: float, speed: float, acceleration: float }
Mapping:
  command.acceleration: demand
