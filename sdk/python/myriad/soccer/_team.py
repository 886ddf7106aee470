"""Turns a policy into a team: it rebuilds the training's states from vision, and obeys the referee in stoppages."""

from __future__ import annotations

import cmath
import math
from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from ._envs import agent_axis
from ._episodes import Episodes
from ._league import Command, Frame, News, Pose, Referee, robot_control
from ._pitches import COMMAND_SIZE, FORWARD, LEFT, TURN
from ._state import HAS_BALL, Floats, State

Policy = Callable[[Floats], ArrayLike]

# With noise, a velocity comes from two frames that are this many ticks apart, as it does in training.
NOISY_BASELINE_TICKS = 4
# Frames that are closer in time than this, in seconds, are different cameras' views of one moment.
SAME_MOMENT = 0.002
# Anything that moves faster than this, in m/s, has been picked up and put down.
MAX_SPEED = 15

# In a stoppage, the rules want under 1.5 m/s and 0.5 m from the ball. These leave a margin.
STOPPAGE_SPEED = 1.2
BALL_CLEARANCE = 0.8
STEERING_GAIN = 3
# The other team's restart is over when the ball has moved this far, or after this long.
IN_PLAY_DISTANCE = 0.05
RESTART_TIMEOUT = 10

RESTART_TAKERS: dict[int, str] = {
    Command.PREPARE_KICKOFF_YELLOW: "yellow",
    Command.PREPARE_KICKOFF_BLUE: "blue",
    Command.PREPARE_PENALTY_YELLOW: "yellow",
    Command.PREPARE_PENALTY_BLUE: "blue",
    Command.DIRECT_FREE_YELLOW: "yellow",
    Command.DIRECT_FREE_BLUE: "blue",
}
PLAYING_COMMANDS = (Command.NORMAL_START, Command.FORCE_START, Command.DIRECT_FREE_YELLOW, Command.DIRECT_FREE_BLUE)


class Track:
    """The last few poses of the ball or a robot. While it is unseen, they stay as they were."""

    def __init__(self, baseline_ticks: int) -> None:
        self._history: deque[tuple[float, Pose]] = deque(maxlen=baseline_ticks + 1)

    @property
    def pose(self) -> Pose:
        return self._history[-1][1]

    def add(self, time: float, pose: Pose) -> None:
        if self._history:
            elapsed = time - self._history[-1][0]
            if abs(elapsed) < SAME_MOMENT:
                return
            if abs(pose.position - self.pose.position) > MAX_SPEED * elapsed:
                self._history.clear()
        self._history.append((time, pose))

    def velocities(self) -> tuple[complex, float]:
        """Returns the linear and the angular velocity."""
        if len(self._history) < 2:
            return 0, 0
        first_time, first = self._history[0]
        last_time, last = self._history[-1]
        elapsed = last_time - first_time
        turned = math.remainder(last.heading - first.heading, math.tau)
        return (last.position - first.position) / elapsed, turned / elapsed


class Team:
    """Plays a task's blue robots for either colour.

    The policy learned to attack towards +x as blue. So its own robots always come first in the state, and the
    field is turned half round if the team attacks the other way. Commands are in each robot's own frame, and
    need no turning back.
    """

    def __init__(self, policy: Policy, episodes: Episodes, color: str) -> None:
        task = episodes.task
        self._policy = policy
        self._episodes = episodes
        self._color = color
        opponent = "yellow" if color == "blue" else "blue"
        self._robots = [(color, n) for n in range(task.blue)] + [(opponent, n) for n in range(task.yellow)]

        is_noisy = task.settings["noise.on"] == "true"
        self._baseline_ticks = NOISY_BASELINE_TICKS if is_noisy else 1
        self._time = 0.0
        self._ball: Track | None = None
        self._tracks: dict[tuple[str, int], Track] = {}
        self._has_ball: dict[int, bool] = {}

        self._referee = Referee()
        self._restart_taker: str | None = None
        # These say when the other team was told to restart, and where the ball was. They are None in free play.
        self._awaited_restart: tuple[float, complex] | None = None

    def update(self, news: News) -> None:
        for frame in news.frames:
            self._add_frame(frame)
        self._has_ball |= news.has_ball
        if news.referee:
            self._follow_referee(news.referee)

        if self._awaited_restart and self._ball:
            since, ball_position = self._awaited_restart
            has_moved = abs(self._ball.pose.position - ball_position) > IN_PLAY_DISTANCE
            if has_moved or self._time - since > RESTART_TIMEOUT:
                self._awaited_restart = None

    def state(self) -> State:
        """Returns what has been seen, as in training. A robot that has never been seen is at its starting place."""
        is_on_positive_half = self._referee.is_blue_on_positive_half == (self._color == "blue")
        rotation = -1 if is_on_positive_half else 1
        state = self._episodes.pitches.kickoff(1)
        if self._ball:
            state.ball_position[0, :2] = components(rotation * self._ball.pose.position)
            state.ball_velocity[0, :2] = components(rotation * self._ball.velocities()[0])

        for index, robot in enumerate(self._robots):
            if track := self._tracks.get(robot):
                velocity, turn = track.velocities()
                state.position[0, index] = components(rotation * track.pose.position)
                state.heading[0, index] = math.remainder(track.pose.heading + cmath.phase(rotation), math.tau)
                state.velocity[0, index] = components(rotation * velocity)
                state.turn[0, index] = turn
        for number in range(self._episodes.task.blue):
            state._robots[0, number, HAS_BALL] = self._has_ball.get(number, False)
        return state

    def control(self) -> bytes:
        """Returns the RobotControl for the next step."""
        own_count = self._episodes.task.blue
        if self._ball is None or self._referee.command == Command.HALT:
            commands = np.zeros((own_count, COMMAND_SIZE), np.float32)
        elif self._referee.command in PLAYING_COMMANDS and self._awaited_restart is None:
            commands = self._ask_policy(self.state())
        else:
            commands = self._return_to_formation(self.state())
        return robot_control(enumerate(commands[:own_count]))

    def _add_frame(self, frame: Frame) -> None:
        self._time = frame.time
        for robot, pose in frame.robots.items():
            self._tracks.setdefault(robot, Track(self._baseline_ticks)).add(frame.time, pose)
        if not frame.balls:
            return
        # Of several detections, the ball is the one that is nearest to where it was.
        previous = self._ball.pose.position if self._ball else 0
        self._ball = self._ball or Track(self._baseline_ticks)
        self._ball.add(frame.time, min(frame.balls, key=lambda ball: abs(ball.position - previous)))

    def _follow_referee(self, referee: Referee) -> None:
        is_new_command = referee.command_counter != self._referee.command_counter
        self._referee = referee
        if not is_new_command:
            return
        # NORMAL_START releases the kick-off or the penalty that was prepared before it.
        if referee.command != Command.NORMAL_START:
            self._restart_taker = RESTART_TAKERS.get(referee.command)
        self._awaited_restart = None
        if self._ball and self._restart_taker not in (None, self._color):
            self._awaited_restart = (self._time, self._ball.pose.position)

    def _ask_policy(self, state: State) -> Floats:
        """Gives the policy the observation that `SoccerEnv` would, and returns [robot, command]."""
        task = self._episodes.task
        observations = np.asarray(task.observe(state), np.float32)
        observation = observations.reshape(*agent_axis(task), *observations.shape[2:])
        commands: Floats = self._episodes.commands(self._policy(observation), state)[0]
        return commands

    def _return_to_formation(self, state: State) -> Floats:
        """Returns [robot, command] that drive slowly to the starting places, and round the ball."""
        own_count = self._episodes.task.blue
        homes = self._episodes.pitches.kickoff(1).position[0]
        ball = complex(*state.ball_position[0, :2])
        commands = np.zeros((own_count, COMMAND_SIZE), np.float32)
        for number in range(own_count):
            heading = float(state.heading[0, number])
            velocity = velocity_towards(complex(*state.position[0, number]), complex(*homes[number]), ball)
            commands[number, [FORWARD, LEFT]] = components(velocity * cmath.rect(1, -heading))
            commands[number, TURN] = -STEERING_GAIN * heading
        return commands


def components(vector: complex) -> tuple[float, float]:
    return vector.real, vector.imag


def velocity_towards(position: complex, target: complex, ball: complex) -> complex:
    """Returns a velocity for a stoppage. Near the ball, the robot backs away from it and goes round."""
    velocity = STEERING_GAIN * (target - position)
    distance, direction = cmath.polar(position - ball)
    outwards = cmath.rect(1, direction)
    # The closer the robot is to the clearance, the slower it may approach. Inside it, it must retreat.
    min_outward_speed = STEERING_GAIN * (BALL_CLEARANCE - distance)
    radial = velocity / outwards
    if radial.real < min_outward_speed:
        sideways = min(abs(radial.imag), STOPPAGE_SPEED)
        velocity = complex(min_outward_speed, math.copysign(sideways, radial.imag)) * outwards
    return velocity * min(1, STOPPAGE_SPEED / max(abs(velocity), 1e-9))
