"""The few messages of the Small Size League's protocols that a team needs, and the two ways to exchange them.

Messages are protobuf. They are so few that they are coded here by hand, which spares the package a dependency.
"""

from __future__ import annotations

import enum
import ipaddress
import math
import select
import socket
import struct
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ._pitches import DRIBBLER_RPM, FORWARD, KICK_ANGLE, KICK_SPEED, LEFT, TURN
from ._state import Floats

Address = tuple[str, int]

# These are protobuf's wire types.
VARINT = 0
FIXED_64 = 1
LENGTH_DELIMITED = 2
FIXED_32 = 5

MAX_DATAGRAM_SIZE = 65536
METRES_PER_MILLIMETRE = 0.001


def read_varint(data: bytes, offset: int = 0) -> tuple[int, int]:
    """Returns the varint at an offset, and the offset that follows it."""
    value = 0
    shift = 0
    while True:
        byte = data[offset]
        offset += 1
        value |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return value, offset


class Message:
    """A message's fields by their numbers. A number that is absent reads as 0."""

    def __init__(self, data: bytes) -> None:
        self._fields: dict[int, list[bytes]] = defaultdict(list)
        offset = 0
        while offset < len(data):
            tag, offset = read_varint(data, offset)
            wire_type = tag & 7
            if wire_type == LENGTH_DELIMITED:
                size, offset = read_varint(data, offset)
                end = offset + size
            elif wire_type == VARINT:
                _, end = read_varint(data, offset)
            else:
                end = offset + (8 if wire_type == FIXED_64 else 4)
            self._fields[tag >> 3].append(data[offset:end])
            offset = end

    def messages(self, number: int) -> list[Message]:
        return [Message(data) for data in self._fields[number]]

    def integer(self, number: int) -> int:
        values = self._fields[number]
        return read_varint(values[-1])[0] if values else 0

    def real(self, number: int) -> float:
        """Reads a float or a double."""
        values = self._fields[number]
        return float(struct.unpack("<f" if len(values[-1]) == 4 else "<d", values[-1])[0]) if values else 0.0


def varint(value: int) -> bytes:
    if value < 0x80:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + varint(value >> 7)


def integer_field(number: int, value: int) -> bytes:
    return varint(number << 3 | VARINT) + varint(value)


def float_field(number: int, value: float) -> bytes:
    return varint(number << 3 | FIXED_32) + struct.pack("<f", value)


def message_field(number: int, message: bytes) -> bytes:
    return varint(number << 3 | LENGTH_DELIMITED) + varint(len(message)) + message


@dataclass(frozen=True)
class Pose:
    """A position in metres, as x + iy, and a heading in radians."""

    position: complex
    heading: float = 0.0


@dataclass(frozen=True)
class Frame:
    """What one camera saw at one time. Robots are keyed by their team and number."""

    time: float
    balls: list[Pose]
    robots: dict[tuple[str, int], Pose]


def parse_frame(detection: Message) -> Frame:
    """Reads an SSL_DetectionFrame."""
    t_capture, balls, robots_yellow, robots_blue = 2, 5, 6, 7
    robot_id, x, y, orientation = 2, 3, 4, 5

    def position(seen: Message) -> complex:
        return complex(seen.real(x), seen.real(y)) * METRES_PER_MILLIMETRE

    robots = {
        (team, robot.integer(robot_id)): Pose(position(robot), robot.real(orientation))
        for team, number in (("yellow", robots_yellow), ("blue", robots_blue))
        for robot in detection.messages(number)
    }
    return Frame(detection.real(t_capture), [Pose(position(ball)) for ball in detection.messages(balls)], robots)


class Command(enum.IntEnum):
    """The referee's commands that a policy's team tells apart."""

    HALT = 0
    NORMAL_START = 2
    FORCE_START = 3
    PREPARE_KICKOFF_YELLOW = 4
    PREPARE_KICKOFF_BLUE = 5
    PREPARE_PENALTY_YELLOW = 6
    PREPARE_PENALTY_BLUE = 7
    DIRECT_FREE_YELLOW = 8
    DIRECT_FREE_BLUE = 9


@dataclass(frozen=True)
class Referee:
    """The referee's word. The default is free play, which holds where there is no referee."""

    command: int = Command.FORCE_START
    command_counter: int = -1
    is_blue_on_positive_half: bool = False


def parse_referee(referee: Message) -> Referee:
    command, command_counter, blue_team_on_positive_half = 4, 5, 10
    return Referee(
        command=referee.integer(command),
        command_counter=referee.integer(command_counter),
        is_blue_on_positive_half=bool(referee.integer(blue_team_on_positive_half)),
    )


def parse_feedback(response: Message) -> dict[int, bool]:
    """Returns, from a RobotControlResponse, whether each robot that answered has the ball."""
    feedback, robot_id, dribbler_ball_contact = 2, 1, 2
    return {
        robot.integer(robot_id): bool(robot.integer(dribbler_ball_contact)) for robot in response.messages(feedback)
    }


def robot_control(commands: Iterable[tuple[int, Floats]]) -> bytes:
    """Returns the RobotControl for some robots' numbers and commands, which are as `Pitches.step` takes them."""
    robot_commands = 1
    robot_id, move_command, kick_speed, kick_angle, dribbler_speed = 1, 2, 3, 4, 5
    local_velocity = 2
    forward, left, angular = 1, 2, 3

    message = b""
    for number, command in commands:
        velocity = float_field(forward, command[FORWARD])
        velocity += float_field(left, command[LEFT])
        velocity += float_field(angular, command[TURN])

        order = integer_field(robot_id, number)
        order += message_field(move_command, message_field(local_velocity, velocity))
        order += float_field(kick_speed, max(command[KICK_SPEED], 0))
        order += float_field(kick_angle, min(max(math.degrees(command[KICK_ANGLE]), 0), 90))
        order += float_field(dribbler_speed, max(command[DRIBBLER_RPM], 0))
        message += message_field(robot_commands, order)
    return message


@dataclass
class News:
    """What has arrived during one step."""

    frames: list[Frame] = field(default_factory=list)
    has_ball: dict[int, bool] = field(default_factory=dict)
    referee: Referee | None = None


class LockStepLink:
    """Steps the simulator over TCP, with the league's synchronous messages."""

    def __init__(self, simulator: Address) -> None:
        self._socket = socket.create_connection(simulator)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self._replies = self._socket.makefile("rb")

    def exchange(self, control: bytes, seconds: float) -> News | None:
        """Sends a RobotControl, and returns the news of a step. It returns None once the simulator has gone."""
        sim_step, request_control = 1, 3
        detections, control_response, referee = 1, 2, 3
        request = float_field(sim_step, seconds) + message_field(request_control, control)
        try:
            self._socket.sendall(varint(len(request)) + request)
            reply = self._read_reply()
        except (ConnectionError, EOFError):
            return None

        news = News(frames=[parse_frame(detection) for detection in reply.messages(detections)])
        for response in reply.messages(control_response):
            news.has_ball = parse_feedback(response)
        for packet in reply.messages(referee):
            news.referee = parse_referee(packet)
        return news

    def _read_reply(self) -> Message:
        prefix = self._read(1)
        while prefix[-1] >= 0x80:
            prefix += self._read(1)
        return Message(self._read(read_varint(prefix)[0]))

    def _read(self, size: int) -> bytes:
        data = self._replies.read(size)
        if len(data) < size:
            raise EOFError
        return data


def listen(address: Address) -> socket.socket:
    """Returns a socket for the datagrams that are sent to an address, which may be a multicast group's."""
    host = socket.gethostbyname(address[0])
    listener = socket.socket(type=socket.SOCK_DGRAM)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, True)
    if ipaddress.ip_address(host).is_multicast:
        listener.bind(("", address[1]))
        any_interface = socket.inet_aton("0.0.0.0")
        listener.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton(host) + any_interface)
    else:
        listener.bind((host, address[1]))
    return listener


class RealTimeLink:
    """Plays as on a real field, over UDP. Vision's own clock paces the steps."""

    def __init__(self, simulator: Address, vision: Address, referee: Address) -> None:
        self._simulator = simulator
        self._radio = socket.socket(type=socket.SOCK_DGRAM)
        self._vision = listen(vision)
        self._referee = listen(referee)
        self._time = -math.inf

    def exchange(self, control: bytes, seconds: float) -> News:
        """Sends a RobotControl, and returns all that arrives until vision has moved on by a step.

        It returns early if all falls silent, so that the team goes on sending while a match waits for it.
        """
        max_silence, rounding_error = 0.25, 1e-3
        self._radio.sendto(control, self._simulator)
        news = News()
        started = self._time
        while True:
            # When the step is over, only what has already arrived is taken. The clock goes back at a restart.
            is_over = bool(news.frames) and not started <= self._time < started + seconds - rounding_error
            ready, _, _ = select.select(
                [self._vision, self._referee, self._radio], [], [], 0 if is_over else max_silence
            )
            if not ready:
                return news
            for sender in ready:
                self._receive(sender, news)
            if news.referee and not news.frames and self._time == -math.inf:
                return news

    def _receive(self, sender: socket.socket, news: News) -> None:
        wrapper_detection = 1
        try:
            message = Message(sender.recv(MAX_DATAGRAM_SIZE))
        except (ConnectionError, IndexError):
            # Windows reports here that an earlier command was not delivered, and a stray datagram may be cut short.
            return
        if sender is self._referee:
            news.referee = parse_referee(message)
        elif sender is self._radio:
            news.has_ball |= parse_feedback(message)
        else:
            for frame in map(parse_frame, message.messages(wrapper_detection)):
                news.frames.append(frame)
                self._time = frame.time
