Name: plant
Refresh: 1 Hz
Entry: plant.fmu
Parameters: { mass: 1 }
Mapping: { mass: body.m }
