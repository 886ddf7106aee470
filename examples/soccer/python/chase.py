"""A small team that obeys the referee. One robot chases the ball and shoots, and the others stand in defence.

It needs nothing but Python. In a match, Myriad starts it and tells it its colour and its ports:

    myriad soccer match --blue "python3 chase.py" --preset division-b
    myriad soccer match --blue "python3 chase.py" --preset division-b -t --lockstep blue

On a field with no referee, it just plays:

    myriad soccer --vision 127.0.0.1:10020
    python3 chase.py
"""

import argparse
import cmath
import contextlib
import math
import os

from league import LockStep, RealTime, Robot, World, robot_command

# These are half the field's length, the depth of a defence area and half its width, by division.
FIELDS = {"A": (6.0, 1.8, 1.8), "B": (4.5, 1.0, 1.0)}

STOP_SPEED = 1.2  # m/s, for all but open play
KICK_SPEED = 5.0  # m/s
DRIBBLER_SPEED = 5000  # rpm
GAIN = 4.0  # m/s for each metre to go, and rad/s for each radian
# These are distances from a robot's centre. They include its radius and a margin.
BALL_DISTANCE = 0.72
AREA_DISTANCE = 0.4
RUN_UP = 0.22
AT_DRIBBLER = 0.115
# A restart is over once the ball has moved this far, or this many seconds have passed.
IN_PLAY_DISTANCE = 0.05
RESTART_TIME = 10.0


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def dot(a: complex, b: complex) -> float:
    return (a * b.conjugate()).real


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))


def nearest_on_segment(point: complex, start: complex, end: complex) -> complex:
    along = unit(end - start)
    return start + along * max(0, min(dot(point - start, along), abs(end - start)))


def keep_away(velocity: complex, position: complex, obstacle: complex, distance: float) -> complex:
    """Limits the speed towards an obstacle, so that a robot slides round it at a distance."""
    inward = unit(obstacle - position)
    excess = dot(velocity, inward) - GAIN * (abs(obstacle - position) - distance)
    if excess <= 0:
        return velocity
    sideways = inward * 1j if dot(velocity, inward * 1j) >= 0 else inward * -1j
    return velocity + excess * (sideways / 2 - inward)


class Team:
    """Decides what each robot does."""

    def __init__(self, world: World, division: str, speed: float) -> None:
        self.world = world
        self.speed = speed
        self.goal_line, self.area_depth, self.area_side = FIELDS[division]
        self.forward = 1 if world.team == "blue" else -1
        # The restart is the last command other than NORMAL_START, which only lets it begin.
        self.restart = world.referee
        self.counter = world.referee.counter
        self.command_time = 0.0
        self.ball_at_command = world.ball
        self.is_in_play = True
        # The robot that took our restart must leave the next touch to another.
        self.taker: int | None = None

    def follow_referee(self) -> None:
        """Notes a new command, and whether the ball is in play. No message says the latter."""
        referee = self.world.referee
        if referee.counter != self.counter:
            self.counter = referee.counter
            self.command_time = referee.time
            self.ball_at_command = self.world.ball
            self.is_in_play = referee.command == "FORCE_START"
            self.taker = None
            if referee.command != "NORMAL_START":
                self.restart = referee

        is_overdue = referee.time - self.command_time > RESTART_TIME
        has_moved = abs(self.world.ball - self.ball_at_command) > IN_PLAY_DISTANCE
        if self.is_started() and not self.is_penalty() and (has_moved or is_overdue):
            self.is_in_play = True
        if is_overdue:
            self.taker = None

    def is_started(self) -> bool:
        return self.world.referee.command in ("NORMAL_START", "DIRECT_FREE")

    def is_penalty(self) -> bool:
        return self.restart.command == "PREPARE_PENALTY"

    def control(self) -> bytes:
        """Returns the RobotControl for the whole team."""
        self.follow_referee()
        world = self.world
        robots = sorted(world.robots.values(), key=lambda robot: robot.id)
        if world.referee.command in ("HALT", "GOAL"):
            return b"".join(robot_command(robot.id, 0, 0) for robot in robots)

        players = [robot for robot in robots if not self.is_keeper(robot)]
        allowed = [robot for robot in players if not (self.is_in_play and robot.id == self.taker)]
        chaser = min(allowed, key=lambda robot: abs(robot.position - world.ball), default=None)
        is_our_turn = self.restart.team == world.team
        commands = [self.keep_goal(robot) for robot in robots if self.is_keeper(robot)]
        for rank, robot in enumerate(players):
            if robot is chaser and self.is_in_play:
                commands.append(self.shoot(robot))
            elif robot is chaser and is_our_turn and self.is_started():
                self.taker = robot.id
                commands.append(self.shoot(robot))
            elif robot is chaser and is_our_turn and world.referee.command == "PLACEMENT":
                commands.append(self.place_ball(robot))
            else:
                commands.append(self.drive(robot, self.station(rank), self.distance_to_keep()))
        return b"".join(commands)

    def is_keeper(self, robot: Robot) -> bool:
        return robot.id == self.world.referee.keeper and len(self.world.robots) > 1

    def distance_to_keep(self) -> float:
        return 0 if self.is_in_play else BALL_DISTANCE

    def station(self, rank: int) -> complex:
        """Returns a place in a line across our half. At a penalty the line stands behind the ball."""
        x = -self.forward * (self.goal_line - self.area_depth - AREA_DISTANCE - 0.1)
        if self.is_penalty() and self.restart.team != self.world.team:
            x = -x
        lane = (rank // 2 + 0.5) * (-1) ** rank
        return complex(x, 0.6 * lane)

    def nearest_in_area(self, point: complex, side: int) -> complex:
        """Returns the nearest point of the defence area in the half whose x has a sign."""
        x = side * max(side * point.real, self.goal_line - self.area_depth)
        return complex(x, clamp(point.imag, self.area_side))

    def keep_goal(self, robot: Robot) -> bytes:
        """Stands on the goal line, and clears the ball from the defence area."""
        ball = self.world.ball
        if self.is_in_play and self.nearest_in_area(ball, -self.forward) == ball:
            return self.shoot(robot)
        target = complex(-self.forward * self.goal_line, clamp(ball.imag, 0.3))
        return self.drive(robot, target, self.distance_to_keep())

    def shoot(self, robot: Robot) -> bytes:
        """Gets behind the ball, and then drives through it towards the goal with the kicker armed."""
        ball = self.world.ball
        aim = unit(self.forward * self.goal_line - ball)
        offset = (robot.position - ball) / aim
        if offset.real < 0 and abs(offset.imag) < 0.03:
            return self.drive(robot, ball + 0.05 * aim, facing=aim, kick=KICK_SPEED)
        return self.drive(robot, ball - RUN_UP * aim, RUN_UP - 0.04, facing=aim)

    def place_ball(self, robot: Robot) -> bytes:
        """Carries the ball to its spot with the dribbler, and backs away from it there."""
        to_ball = self.world.ball - robot.position
        to_spot = self.world.referee.spot - self.world.ball
        turn = self.turn_towards(robot, to_ball)
        if abs(to_spot) < 0.08:
            return robot_command(robot.id, -unit(to_ball) * max(0, BALL_DISTANCE - abs(to_ball)), 0)
        if abs(to_ball) < AT_DRIBBLER:
            return robot_command(robot.id, unit(to_spot) * min(abs(to_spot), STOP_SPEED), 0, dribble=DRIBBLER_SPEED)
        speed = min(2 * abs(to_ball), STOP_SPEED) if abs(turn) < 1 else 0
        return robot_command(robot.id, unit(to_ball) * speed, turn, dribble=DRIBBLER_SPEED)

    def turn_towards(self, robot: Robot, direction: complex) -> float:
        return GAIN * math.remainder(cmath.phase(direction) - robot.heading, math.tau)

    def drive(self, robot: Robot, target: complex, distance: float = 0, facing: complex = 0, kick: float = 0) -> bytes:
        """Drives towards a target. It keeps a distance from the ball, and stays out of the defence areas."""
        world = self.world
        top_speed = self.speed if self.is_in_play else STOP_SPEED
        velocity = unit(target - robot.position) * min(GAIN * abs(target - robot.position), top_speed)
        if distance > 0:
            end = world.referee.spot if world.referee.command == "PLACEMENT" else world.ball
            nearest = nearest_on_segment(robot.position, world.ball, end)
            velocity = keep_away(velocity, robot.position, nearest, distance)
        for side in [self.forward] if self.is_keeper(robot) else [-1, 1]:
            nearest = self.nearest_in_area(robot.position, side)
            # From inside an area, the way out is away from its goal.
            velocity = keep_away(velocity, robot.position, nearest + side * 1e-3, AREA_DISTANCE)
        turn = self.turn_towards(robot, facing or world.ball - robot.position)
        return robot_command(robot.id, unit(velocity) * min(abs(velocity), top_speed), turn, kick)


def main() -> None:
    told = os.environ.get
    parser = argparse.ArgumentParser(description="Plays for one team. In a match, the defaults come from Myriad.")
    parser.add_argument("--team", choices=["blue", "yellow"], default=told("MYRIAD_TEAM", "blue"))
    parser.add_argument("--division", choices=FIELDS, default=told("MYRIAD_DIVISION", "A"))
    parser.add_argument("--port", "--blue", type=int, default=told("MYRIAD_PORT"), help="the team's port")
    parser.add_argument("--vision", default=told("MYRIAD_VISION", "10020"), help="[HOST:]PORT that vision comes to")
    parser.add_argument("--referee", default=told("MYRIAD_REFEREE"), help="[HOST:]PORT that the referee sends to")
    parser.add_argument("--lockstep", action="store_true", default=told("MYRIAD_LOCKSTEP") == "true")
    parser.add_argument("--speed", type=float, default=STOP_SPEED, help="m/s in open play")
    options = parser.parse_args()

    port = options.port or {"blue": 10301, "yellow": 10302}[options.team]
    link = LockStep(port) if options.lockstep else RealTime(port, options.vision, options.referee)
    world = World(options.team)
    team = Team(world, options.division, options.speed)
    # A run that is interrupted, or reaches a time limit, ends with no last message.
    with contextlib.suppress(ConnectionError):
        while not world.referee.is_over:
            link.exchange(team.control(), world)


if __name__ == "__main__":
    main()
