"""Measures how far the true gaps between the cars are from the wanted one."""

import itertools
import math

from judge_bus import Bus

bus = Bus()
squares = 0.0
count = 0
worst = 0.0
while bus.step():
    # The judge runs after all the cars, so it has a message from each, in the order of the convoy.
    positions = [bus.pace.latest.position] + [car.position for car in bus.all_state.all]
    for front, back in itertools.pairwise(positions):
        error = front - back - bus.parameters.gap
        squares += error**2
        count += 1
        worst = max(worst, abs(error))
    if count:
        bus.metric("rms_gap_error_m", math.sqrt(squares / count))
        bus.metric("worst_gap_error_m", worst)
