"""Steers every robot to its own place on a flower that turns."""

import numpy as np
from shepherd_bus import Bus, Steering

bus = Bus()
while bus.step():
    robots = bus.swarm_robots.latest
    angle = 2 * np.pi * robots.id / len(robots.id)
    place = bus.parameters.radius * (1 + 0.4 * np.cos(5 * angle)) * np.exp(1j * (angle + 0.05 * bus.time))
    way = place - (robots.x + 1j * robots.y)
    bus.steering.publish(Steering(id=robots.id, dx=way.real, dy=way.imag))
    bus.metric("distance_m", np.abs(way).mean())
