"""Steers every robot to its own place on the outline of a flower that turns. Positions are complex numbers."""

import numpy as np
from shepherd_bus import Bus, Steering

PETALS = 5
PETAL_DEPTH = 0.4
RADIANS_PER_SECOND = 0.05

bus = Bus()
while bus.step():
    robots = bus.swarm_robots.latest
    angles = 2 * np.pi * robots.id / len(robots.id)
    radii = bus.parameters.radius * (1 + PETAL_DEPTH * np.cos(PETALS * angles))
    goals = radii * np.exp(1j * (angles + RADIANS_PER_SECOND * bus.time))

    offsets = goals - (robots.x + 1j * robots.y)
    bus.steering.publish(Steering(id=robots.id, dx=offsets.real, dy=offsets.imag))
    bus.metric("distance_m", np.abs(offsets).mean())
