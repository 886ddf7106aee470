"""The state of a batch of pitches, as named views of the numbers that Myriad sends."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

# A pitch's numbers are a head, and then a block for each robot. internal/worlds/soccer/batch/state.go writes them.
HEAD_SIZE = 9
BALL_POSITION = slice(0, 3)
BALL_VELOCITY = slice(3, 6)
SCORED = slice(6, 8)
OUT = 8

ROBOT_SIZE = 9
POSITION = slice(0, 2)
HEADING = 2
VELOCITY = slice(3, 5)
TURN = 5
HAS_BALL = 6
TOUCHED = 7
KICKED = 8


def state_size(robots: int) -> int:
    """Returns how many numbers one pitch has."""
    return HEAD_SIZE + ROBOT_SIZE * robots


class State:
    """The state of some pitches, in metres, seconds and radians. Every array's first axis is the pitch.

    Robots are blue's and then yellow's. Blue attacks towards +x. Positions and velocities are views, which
    `Task.start` writes to. Events are those of the last step.
    """

    def __init__(self, numbers: Floats) -> None:
        self._numbers = numbers
        robots = (numbers.shape[1] - HEAD_SIZE) // ROBOT_SIZE
        self._robots = numbers[:, HEAD_SIZE:].reshape(len(numbers), robots, ROBOT_SIZE)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles only the numbers, so that the robots' block is a view of them again afterwards."""
        return State, (self._numbers,)

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, pitches: Any) -> State:
        """Returns a copy of one pitch, or of those that a slice, a list or a mask picks."""
        return State(np.array(self._numbers[pitches], ndmin=2))

    @property
    def ball_position(self) -> Floats:
        """[pitch, 3]: the ball's x and y, and the height of its underside."""
        return self._numbers[:, BALL_POSITION]

    @property
    def ball_velocity(self) -> Floats:
        """[pitch, 3]: the ball's velocity along x and y, and upwards."""
        return self._numbers[:, BALL_VELOCITY]

    @property
    def position(self) -> Floats:
        """[pitch, robot, 2]: the x and y of the robot's centre."""
        return self._robots[..., POSITION]

    @property
    def heading(self) -> Floats:
        """[pitch, robot]: the direction that the robot faces, anticlockwise from +x."""
        return self._robots[..., HEADING]

    @property
    def velocity(self) -> Floats:
        """[pitch, robot, 2]: the robot's velocity along the field's axes."""
        return self._robots[..., VELOCITY]

    @property
    def turn(self) -> Floats:
        """[pitch, robot]: the robot's angular velocity, anticlockwise."""
        return self._robots[..., TURN]

    @property
    def has_ball(self) -> Flags:
        """[pitch, robot]: whether the ball is at the robot's kicker."""
        return self._robots[..., HAS_BALL] > 0

    @property
    def touched(self) -> Flags:
        """[pitch, robot]: whether the robot touched the ball."""
        return self._robots[..., TOUCHED] > 0

    @property
    def kicked(self) -> Flags:
        """[pitch, robot]: whether the robot kicked the ball."""
        return self._robots[..., KICKED] > 0

    @property
    def scored(self) -> Flags:
        """[pitch, 2]: whether blue scored, and whether yellow did."""
        return self._numbers[:, SCORED] > 0

    @property
    def out(self) -> Flags:
        """[pitch]: whether the ball left the field, other than into a goal."""
        return self._numbers[:, OUT] > 0
