"""What is to be learned. Every method works on all pitches at once."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._pitches import COMMAND_SIZE, DRIBBLER_RPM, FORWARD, KICK_SPEED, LEFT, TURN, Settings
from ._state import Flags, Floats, State

Numbers = NDArray[Any]

# An action's numbers drive these parts of a command, and an action of 1 asks for these values.
ACTION_TARGETS = [FORWARD, LEFT, TURN, KICK_SPEED, DRIBBLER_RPM]
ACTION_SCALES = np.array([2.5, 2.5, 8, 6.5, 10_000], np.float32)

# An observation is made from a table of vectors in the field's frame. That table has each robot's position and
# velocity in turn, and then these five, which are counted from its end.
BALL_POSITION, BALL_VELOCITY, BLUE_TARGET, YELLOW_TARGET, ZERO = range(-5, 0)
EXTRA_VECTORS = 5


def as_complex(vectors: Floats) -> Numbers:
    """Returns x + iy for each vector, so that a rotation is one multiplication."""
    return vectors[..., :2].view(np.complex64)[..., 0]


@functools.cache
def observation_layout(blue: int, yellow: int, agents: int) -> tuple[Numbers, Numbers]:
    """Returns two arrays of [agent, pair], which index the table of vectors.

    Each pair of numbers in an observation is the vector that the first picks, less the one that the second picks.
    """
    robots = blue + yellow
    rows = []
    for agent in range(agents):
        is_blue = agent < blue
        own_position = 2 * agent
        own_velocity = 2 * agent + 1
        target = BLUE_TARGET if is_blue else YELLOW_TARGET
        row = [(BALL_POSITION, own_position), (BALL_VELOCITY, ZERO), (own_velocity, ZERO), (target, own_position)]

        mates_first = np.roll(range(robots), 0 if is_blue else -blue)
        for other in mates_first:
            if other != agent:
                row += [(2 * other, own_position), (2 * other + 1, ZERO)]

        # The last pair makes room for the two numbers that are no vector.
        rows.append([*row, (ZERO, ZERO)])
    vectors, origins = np.array(rows).transpose(2, 0, 1) % (2 * robots + EXTRA_VECTORS)
    return vectors, origins


class Task:
    """Subclass this or a task that is built in, and override what differs.

    The robots of the teams that are not scripted are the agents. Arrays are [pitch, agent, ...].
    """

    blue = 1
    """The number of blue robots."""
    yellow = 0
    """The number of yellow robots."""
    yellow_is_scripted = True
    ticks_per_step = 3
    max_steps = 200
    """An episode is truncated after this many steps."""
    action_size = 5
    """The number of values in an agent's action. Each is from -1 to 1."""
    settings: Mapping[str, str]
    """Every setting, as text. The environment sets it."""

    @property
    def agents(self) -> int:
        return self.blue + (0 if self.yellow_is_scripted else self.yellow)

    def start(self, state: State, random: np.random.Generator) -> None:
        """Places the ball and the robots, which stand in the kick-off formation."""

    def physics(self, random: np.random.Generator) -> Settings:
        """Returns settings for one episode of one pitch, such as {"ball.roll": random.uniform(0.2, 0.7)}."""
        return {}

    def observe(self, seen: State) -> Numbers:
        """Returns, in each agent's own frame: the ball, its own motion, the goal that it attacks, and the others.

        The others are its mates and then its opponents, so that one policy can play for either team.
        """
        agents = self.agents
        half_length = self._half_field()[0]
        table = np.empty((len(seen), 2 * (self.blue + self.yellow) + EXTRA_VECTORS), np.complex64)
        table[:, 0:-EXTRA_VECTORS:2] = as_complex(seen.position)
        table[:, 1:-EXTRA_VECTORS:2] = as_complex(seen.velocity)
        table[:, BALL_POSITION] = as_complex(seen.ball_position)
        table[:, BALL_VELOCITY] = as_complex(seen.ball_velocity)
        table[:, BLUE_TARGET] = half_length
        table[:, YELLOW_TARGET] = -half_length
        table[:, ZERO] = 0

        vectors, origins = observation_layout(self.blue, self.yellow, agents)
        pairs = table.take(vectors, axis=1)
        pairs -= table.take(origins, axis=1)
        heading = seen.heading[:, :agents, None]
        pairs *= np.cos(heading) - 1j * np.sin(heading)

        observations: Numbers = pairs.view(np.float32)
        observations[..., -2] = seen.turn[:, :agents]
        observations[..., -1] = seen.has_ball[:, :agents]
        return observations

    def act(self, actions: Floats, seen: State) -> Numbers:
        """Returns the agents' commands, as `Pitches.step` takes them. A kick or a dribble below 0 is none."""
        size = self.action_size
        commands = np.zeros((*actions.shape[:2], COMMAND_SIZE), np.float32)
        commands[..., ACTION_TARGETS[:size]] = np.clip(actions, -1, 1) * ACTION_SCALES[:size]
        return commands

    def reward(self, before: State, after: State) -> Numbers:
        """Returns [pitch, agent], or anything that broadcasts to it. By default a goal is 1, or -1 for the others."""
        goals = after.scored.astype(np.float32)
        goal_difference: Numbers = goals[:, :1] - goals[:, 1:]
        return goal_difference * self.sides()

    def is_over(self, state: State) -> Flags:
        """Returns [pitch]. By default an episode ends with a goal or an out."""
        scored = state.scored
        is_over: Flags = scored[:, 0] | scored[:, 1] | state.out
        return is_over

    def is_success(self, state: State) -> Flags:
        """Returns [pitch]: whether blue has done the task in this step. By default that is to score."""
        return state.scored[:, 0]

    def sides(self) -> Floats:
        """Returns, for each agent, 1 if it attacks towards +x, and otherwise -1."""
        return np.array([1] * self.blue + [-1] * (self.agents - self.blue), np.float32)

    def _half_field(self) -> Numbers:
        """Returns half the field's length and half its width."""
        return np.array([float(self.settings[side]) / 2 for side in ("field.length", "field.width")])


def distance_to_ball(state: State) -> Numbers:
    """Returns [pitch, 1]: how far the first robot is from the ball."""
    distance: Numbers = np.abs(as_complex(state.position[:, :1]) - as_complex(state.ball_position)[:, None])
    return distance


class GoToBall(Task):
    """One robot must get the ball to its kicker.

    It earns 1 for each metre that it comes nearer and 5 for arriving, and it pays 0.01 for each step.
    """

    action_size = 3
    max_steps = 120

    def start(self, state: State, random: np.random.Generator) -> None:
        count = len(state)
        extent = self._half_field() * 0.7
        state.ball_position[:, :2] = random.uniform(-extent, extent, (count, 2))
        state.position[:, 0] = random.uniform(-extent, extent, (count, 2))
        is_too_near = distance_to_ball(state)[:, 0] < 0.3
        state.position[is_too_near, 0, 0] += 0.6
        state.heading[:, 0] = random.uniform(-np.pi, np.pi, count)

    def reward(self, before: State, after: State) -> Numbers:
        progress = distance_to_ball(before) - distance_to_ball(after)
        reward: Numbers = progress + 5 * after.has_ball[:, :1] - 0.01
        return reward

    def is_over(self, state: State) -> Flags:
        return state.has_ball[:, 0] | super().is_over(state)

    def is_success(self, state: State) -> Flags:
        return state.has_ball[:, 0]


class Score(Task):
    """One robot must beat a scripted keeper. It earns 10 for a goal, and a little for each metre on the way."""

    yellow = 1

    def start(self, state: State, random: np.random.Generator) -> None:
        count = len(state)
        half_field = self._half_field()
        state.ball_position[:, :2] = random.uniform([0.2, -0.5], [0.6, 0.5], (count, 2)) * half_field
        behind_ball = random.uniform([-1, -0.5], [-0.3, 0.5], (count, 2))
        state.position[:, 0] = state.ball_position[:, :2] + behind_ball
        state.heading[:, 0] = random.uniform(-1, 1, count)
        state.position[:, 1] = [half_field[0] - 0.3, 0]

    def reward(self, before: State, after: State) -> Numbers:
        progress = self._distance_left(before) - self._distance_left(after)
        reward: Numbers = 10 * super().reward(before, after) + 0.3 * progress
        return reward

    def _distance_left(self, state: State) -> Numbers:
        """Returns [pitch, 1]: the ball's distance from the goal, and a little of the robot's from the ball.

        The second is capped, so that a good shot is not punished for leaving the robot behind.
        """
        ball_to_goal: Numbers = np.abs(as_complex(state.ball_position) - self._half_field()[0])
        return ball_to_goal[:, None] + 0.2 * np.minimum(distance_to_ball(state), 1.2)


class Match(Task):
    """Two teams play from the kick-off to a goal or an out. Yellow is scripted, or else learns too."""

    max_steps = 1200

    def __init__(self, blue: int = 6, yellow: int = 6, yellow_is_scripted: bool = True) -> None:
        self.blue = blue
        self.yellow = yellow
        self.yellow_is_scripted = yellow_is_scripted

    def start(self, state: State, random: np.random.Generator) -> None:
        state.ball_position[:, :2] = random.uniform(-0.2, 0.2, (len(state), 2))
        state.position[:] += random.uniform(-0.1, 0.1, state.position.shape)
