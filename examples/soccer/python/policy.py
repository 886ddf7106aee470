"""A policy that is a plain function: it takes one robot's observation, and returns its action.

myriad soccer match --preset division-b \
    --blue "python -m myriad.soccer.play examples/soccer/python/policy.py:shoot --task Score"
"""

import cmath

import numpy as np
from numpy.typing import NDArray


def shoot(observation: NDArray[np.float32]) -> list[float]:
    """Gets behind the ball, faces the goal, and kicks. Vectors are x + iy in the robot's own frame."""
    ball = complex(observation[0], observation[1])
    goal = complex(observation[6], observation[7])
    bearing = cmath.phase(goal - ball)
    to_goal = cmath.rect(1, bearing)

    # The real part is how far the ball is ahead on the way to the goal, and the imaginary part how far to the left.
    offset = ball / to_goal
    is_lined_up = offset.real > 0 and abs(offset.imag) < 0.03 and abs(bearing) < 0.1
    if is_lined_up:
        target = ball + 0.1 * to_goal
    elif offset.real > 0.1:
        target = ball - 0.25 * to_goal
    else:
        side = -1j if offset.imag > 0 else 1j
        target = ball + (0.3 * side - 0.25) * to_goal

    velocity = target / max(abs(target), 0.6) * 0.7
    kick = 0.9 if is_lined_up else -1
    return [velocity.real, velocity.imag, bearing / 2, kick, -1]
