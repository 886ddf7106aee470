"""A steady wind along x, with random gusts that die away. A velocity is a complex number, in m/s."""

import random

from wind_bus import Bus, Wind

GUST_DECAY_SECONDS = 2

bus = Bus()
generator = random.Random(bus.seed)
gust = 0j
while bus.step():
    noise = complex(generator.gauss(0, 1), generator.gauss(0, 1))
    gust += -gust * bus.dt / GUST_DECAY_SECONDS + noise * bus.parameters.gusts * bus.dt**0.5
    bus.wind.publish(Wind(x=bus.parameters.mean + gust.real, y=gust.imag))
