"""What there is to know of some pitches."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

HEAD, ROBOT = 9, 9


class State:
    """The state of some pitches, in metres, seconds and radians. Every array's first axis is the pitch.

    Robots are blue's and then yellow's. Blue attacks towards +x. Positions and velocities are views, which
    `Task.start` writes to. Events are those of the last step.
    """

    def __init__(self, numbers: Floats) -> None:
        self._numbers = numbers
        self._robots = numbers[:, HEAD:].reshape(len(numbers), (numbers.shape[1] - HEAD) // ROBOT, ROBOT)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, pitches: Any) -> State:
        """Returns a copy of one pitch, or of those that a slice, a list or a mask picks."""
        return State(np.array(self._numbers[pitches], ndmin=2))

    @property
    def ball_position(self) -> Floats:
        """[pitch, 3]: x, y, and the height of its underside."""
        return self._numbers[:, 0:3]

    @property
    def ball_velocity(self) -> Floats:
        """[pitch, 3]"""
        return self._numbers[:, 3:6]

    @property
    def position(self) -> Floats:
        """[pitch, robot, 2]"""
        return self._robots[..., 0:2]

    @property
    def heading(self) -> Floats:
        """[pitch, robot], anticlockwise from +x."""
        return self._robots[..., 2]

    @property
    def velocity(self) -> Floats:
        """[pitch, robot, 2], along the field's axes."""
        return self._robots[..., 3:5]

    @property
    def turn(self) -> Floats:
        """[pitch, robot]"""
        return self._robots[..., 5]

    @property
    def has_ball(self) -> Flags:
        """[pitch, robot]: the ball is at its kicker."""
        return self._robots[..., 6] > 0

    @property
    def touched(self) -> Flags:
        """[pitch, robot]: it touched the ball."""
        return self._robots[..., 7] > 0

    @property
    def kicked(self) -> Flags:
        """[pitch, robot]: it kicked the ball."""
        return self._robots[..., 8] > 0

    @property
    def scored(self) -> Flags:
        """[pitch, 2]: a goal for blue, or for yellow."""
        return self._numbers[:, 6:8] > 0

    @property
    def out(self) -> Flags:
        """[pitch]: the ball left the field elsewhere."""
        return self._numbers[:, 8] > 0
