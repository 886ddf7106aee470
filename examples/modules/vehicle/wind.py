"""A steady wind, with gusts that die away in about two seconds."""

import random

from wind_bus import Bus, Wind

bus = Bus()
dice, gust = random.Random(bus.seed), 0j
while bus.step():
    gust += -gust * bus.dt / 2 + complex(dice.gauss(0, 1), dice.gauss(0, 1)) * bus.parameters.gusts * bus.dt**0.5
    bus.wind.publish(Wind(x=bus.parameters.mean + gust.real, y=gust.imag))
