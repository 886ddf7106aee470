"""Heads for the nearest target, and leans to one side when something is in the way."""

import numpy as np
from pilot_bus import Bus, Push

bus = Bus()
while bus.step():
    drone, targets = bus.drone.latest, bus.targets.latest
    if len(targets.x) > 0:
        ways = (targets.x - drone.x) + 1j * (targets.y - drone.y)
        way = ways[np.abs(ways).argmin()]
        push = 0.1 * np.exp(1j * np.angle(way)) + 1j * complex(*drone.repulsion) / 2
        bus.push.publish(Push(x=push.real, y=push.imag))
