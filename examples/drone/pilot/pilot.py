"""Heads for the nearest target, and steers around whatever repels the drone.

Positions and forces are complex numbers, so multiplying by 1j turns one by a right angle.
"""

import numpy as np
from pilot_bus import Bus, Push

FORCE = 0.1

bus = Bus()
while bus.step():
    drone = bus.drone.latest
    targets = bus.targets.latest
    if len(targets.x) == 0:
        continue

    offsets = (targets.x - drone.x) + 1j * (targets.y - drone.y)
    nearest = offsets[np.abs(offsets).argmin()]
    towards_target = FORCE * np.exp(1j * np.angle(nearest))
    around_obstacle = 1j * complex(*drone.repulsion) / 2
    push = towards_target + around_obstacle
    bus.push.publish(Push(x=push.real, y=push.imag))
