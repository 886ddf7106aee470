# Eight cars run the modules in the folder car. Each listens to the one before it, and the first to the pace car.
Name: car
Unit: car
Instances: 8
Remap:
  ahead: car{index-1}/state
Overrides:
  car1:
    Remap: { ahead: pace }
  car5:
    Parameters: { plant.lag: 0.5 } # It is a loaded van.
