"""What is to be learned. Every method works on all pitches at once."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._pitches import Settings
from ._state import Flags, Floats, State

Numbers = NDArray[Any]

# What an action of 1 asks for: forward, left, turn, kick and dribble.
FULL = np.array([2.5, 2.5, 8, 6.5, 10_000], np.float32)


def plane(vectors: Floats) -> Numbers:
    """Takes x and y as a complex number, which turns by multiplication."""
    return vectors[..., :2].view(np.complex64)[..., 0]


@functools.cache
def layout(blue: int, yellow: int, agents: int) -> tuple[Numbers, Numbers]:
    """Returns, for each vector that an agent sees, which thing it is and which it counts from.

    The things are each robot's position and velocity, the ball's, the two goals, and nothing.
    """
    ball, ball_velocity, blue_target, yellow_target, nothing = range(-5, 0)
    rows = []
    for me in range(agents):
        row = [(ball, 2 * me), (ball_velocity, nothing), (2 * me + 1, nothing)]
        row.append((blue_target if me < blue else yellow_target, 2 * me))
        for other in np.roll(range(blue + yellow), 0 if me < blue else -blue):
            if other != me:
                row += [(2 * other, 2 * me), (2 * other + 1, nothing)]
        rows.append([*row, (nothing, nothing)])  # which leaves room for two more numbers
    picks, origins = np.array(rows).transpose(2, 0, 1) % (2 * (blue + yellow) + 5)
    return picks, origins


class Task:
    """Subclass this or a task that is built in, and override what differs.

    The robots of the teams that are not scripted are the agents. Arrays are [pitch, agent, ...].
    """

    blue = 1
    yellow = 0
    yellow_is_scripted = True
    ticks_per_step = 3
    max_steps = 200
    action_size = 5
    """Each is from -1 to 1."""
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
        """Returns, in each agent's own frame: the ball, its own motion, the goal it attacks, and the others.

        Those are its mates and then its opponents, so that one policy can play for either team.
        """
        agents, robots = self.agents, self.blue + self.yellow
        things = np.empty((len(seen), 2 * robots + 5), np.complex64)
        things[:, 0:-5:2], things[:, 1:-5:2] = plane(seen.position), plane(seen.velocity)
        things[:, -5], things[:, -4] = plane(seen.ball_position), plane(seen.ball_velocity)
        things[:, -3:] = self._half_field()[0] * np.array([1, -1, 0])
        picks, origins = layout(self.blue, self.yellow, agents)
        vectors = things.take(picks, axis=1)
        vectors -= things.take(origins, axis=1)
        heading = seen.heading[:, :agents, None]
        vectors *= np.cos(heading) - 1j * np.sin(heading)
        observations: Numbers = vectors.view(np.float32)
        observations[..., -2], observations[..., -1] = seen.turn[:, :agents], seen.has_ball[:, :agents]
        return observations

    def act(self, actions: Floats, seen: State) -> Numbers:
        """Returns the agents' commands, as `Pitches.step` takes them. A kick or a dribble below 0 is none."""
        commands = np.zeros((*actions.shape[:2], 6), np.float32)
        commands[..., [0, 1, 2, 3, 5][: self.action_size]] = np.clip(actions, -1, 1) * FULL[: self.action_size]
        return commands

    def reward(self, before: State, after: State) -> Numbers:
        """Returns [pitch, agent], or anything that broadcasts to it. By default a goal is 1, or -1 for the others."""
        goals: Numbers = after.scored[:, :1].astype(np.float32) - after.scored[:, 1:]
        return goals * self.sides()

    def is_over(self, state: State) -> Flags:
        """Returns [pitch]. By default an episode ends with a goal or an out."""
        ends: Flags = state.scored.any(axis=1) | state.out
        return ends

    def sides(self) -> Floats:
        """Returns, for each agent, 1 if it attacks towards +x, and otherwise -1."""
        return np.where(np.arange(self.agents) < self.blue, 1, -1).astype(np.float32)

    def _half_field(self) -> Numbers:
        return np.array([float(self.settings[side]) / 2 for side in ("field.length", "field.width")])


def distance_to_ball(state: State) -> Numbers:
    """Returns [pitch, 1]: that of the first robot."""
    distance: Numbers = np.abs(plane(state.position[:, :1]) - plane(state.ball_position)[:, None])
    return distance


class GoToBall(Task):
    """One robot must get the ball to its kicker. It earns each metre that it comes nearer, and 5 for arriving."""

    action_size = 3
    max_steps = 120

    def start(self, state: State, random: np.random.Generator) -> None:
        room = self._half_field() * 0.7
        state.ball_position[:, :2] = random.uniform(-room, room, (len(state), 2))
        state.position[:, 0] = random.uniform(-room, room, (len(state), 2))
        state.position[distance_to_ball(state)[:, 0] < 0.3, 0, 0] += 0.6
        state.heading[:, 0] = random.uniform(-np.pi, np.pi, len(state))

    def reward(self, before: State, after: State) -> Numbers:
        reward: Numbers = distance_to_ball(before) - distance_to_ball(after) + 5 * after.has_ball[:, :1] - 0.01
        return reward

    def is_over(self, state: State) -> Flags:
        return state.has_ball[:, 0] | super().is_over(state)


class Score(Task):
    """One robot must beat a scripted keeper. It earns 10 for a goal, and a little for each metre on the way."""

    yellow = 1

    def start(self, state: State, random: np.random.Generator) -> None:
        half = self._half_field()
        state.ball_position[:, :2] = random.uniform([0.2, -0.5], [0.6, 0.5], (len(state), 2)) * half
        state.position[:, 0] = state.ball_position[:, :2] + random.uniform([-1, -0.5], [-0.3, 0.5], (len(state), 2))
        state.heading[:, 0] = random.uniform(-1, 1, len(state))
        state.position[:, 1] = [half[0] - 0.3, 0]

    def reward(self, before: State, after: State) -> Numbers:
        def way(state: State) -> Numbers:
            to_goal: Numbers = np.abs(plane(state.ball_position) - self._half_field()[0])
            return to_goal[:, None] + 0.2 * np.minimum(distance_to_ball(state), 1.2)

        reward: Numbers = 10 * super().reward(before, after) + 0.3 * (way(before) - way(after))
        return reward


class Match(Task):
    """Two teams play from the kick-off to a goal or an out. Yellow is scripted, or else learns too."""

    max_steps = 1200

    def __init__(self, blue: int = 6, yellow: int = 6, yellow_is_scripted: bool = True) -> None:
        self.blue, self.yellow, self.yellow_is_scripted = blue, yellow, yellow_is_scripted

    def start(self, state: State, random: np.random.Generator) -> None:
        state.ball_position[:, :2] = random.uniform(-0.2, 0.2, (len(state), 2))
        state.position[:] += random.uniform(-0.1, 0.1, state.position.shape)
