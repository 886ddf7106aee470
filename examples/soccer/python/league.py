"""The few messages of the league that chase.py needs, and two ways to exchange them with the simulator.

A real team would generate its messages from the league's .proto files. These are encoded by hand, so
that the example needs nothing but Python. A point on the field is a complex number, in metres.
"""

import ipaddress
import select
import socket
import struct
from collections import defaultdict
from dataclasses import dataclass, field

# A decoded protobuf message holds the raw values of each field, by the field's number.
Message = dict[int, list[bytes]]

# These are protobuf's wire types.
VARINT = 0
FIXED_64 = 1
LENGTH_DELIMITED = 2
FIXED_32 = 5

# These are the league's field numbers. Each name begins with its message.
WRAPPER_DETECTION = 1
DETECTION_BALLS = 5
DETECTION_ROBOTS = {"yellow": 6, "blue": 7}
SEEN_X = 3
SEEN_Y = 4
ROBOT_ID = 2
ROBOT_ORIENTATION = 5
CONTROL_COMMANDS = 1
COMMAND_ID = 1
COMMAND_MOVE = 2
COMMAND_KICK_SPEED = 3
COMMAND_DRIBBLER_SPEED = 5
MOVE_GLOBAL_VELOCITY = 3
VELOCITY_X = 1
VELOCITY_Y = 2
VELOCITY_ANGULAR = 3
REFEREE_TIMESTAMP = 1
REFEREE_STAGE = 2
REFEREE_COMMAND = 4
REFEREE_COMMAND_COUNTER = 5
REFEREE_TEAM = {"yellow": 7, "blue": 8}
REFEREE_DESIGNATED_POSITION = 9
TEAM_GOALKEEPER = 8
POINT_X = 1
POINT_Y = 2
SYNC_REQUEST_STEP = 1
SYNC_REQUEST_CONTROL = 3
SYNC_RESPONSE_DETECTIONS = 1
SYNC_RESPONSE_REFEREE = 3

# These are the referee's commands, by their numbers, and the number of the last stage.
COMMANDS = ["HALT", "STOP", "NORMAL_START", "FORCE_START"] + [
    f"{kind} {team}"
    for kind in ["PREPARE_KICKOFF", "PREPARE_PENALTY", "DIRECT_FREE", "INDIRECT_FREE", "TIMEOUT", "GOAL", "PLACEMENT"]
    for team in ["yellow", "blue"]
]
POST_GAME = 13

CAMERAS = 4
MAX_DATAGRAM_SIZE = 65536


def decode_varint(data: bytes, offset: int = 0) -> tuple[int, int]:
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


def decode(data: bytes) -> Message:
    """Splits a protobuf message into its fields."""
    message: Message = defaultdict(list)
    offset = 0
    while offset < len(data):
        tag, offset = decode_varint(data, offset)
        wire_type = tag & 7
        if wire_type == LENGTH_DELIMITED:
            size, offset = decode_varint(data, offset)
            end = offset + size
        elif wire_type == VARINT:
            _, end = decode_varint(data, offset)
        else:
            end = offset + (8 if wire_type == FIXED_64 else 4)
        message[tag >> 3].append(data[offset:end])
        offset = end
    return message


def get_float(message: Message, number: int) -> float:
    return float(struct.unpack("<f", message[number][0])[0])


def get_integer(message: Message, number: int) -> int:
    return decode_varint(message[number][0])[0]


def encode_varint(value: int) -> bytes:
    if value < 0x80:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + encode_varint(value >> 7)


def integer_field(number: int, value: int) -> bytes:
    return encode_varint(number << 3 | VARINT) + encode_varint(value)


def float_field(number: int, value: float) -> bytes:
    return encode_varint(number << 3 | FIXED_32) + struct.pack("<f", value)


def message_field(number: int, message: bytes) -> bytes:
    return encode_varint(number << 3 | LENGTH_DELIMITED) + encode_varint(len(message)) + message


def get_message(message: Message, number: int) -> Message:
    return decode(b"".join(message[number]))


def get_point(message: Message, x: int, y: int) -> complex:
    """Returns the point whose millimetres are in two fields."""
    return complex(get_float(message, x), get_float(message, y)) / 1000


def robot_command(robot_id: int, velocity: complex, turn: float, kick: float = 0, dribble: float = 0) -> bytes:
    """Returns a RobotControl for one robot. Several of them, joined, are a RobotControl for a team."""
    motion = float_field(VELOCITY_X, velocity.real)
    motion += float_field(VELOCITY_Y, velocity.imag)
    motion += float_field(VELOCITY_ANGULAR, turn)

    command = integer_field(COMMAND_ID, robot_id)
    command += message_field(COMMAND_MOVE, message_field(MOVE_GLOBAL_VELOCITY, motion))
    command += float_field(COMMAND_KICK_SPEED, kick)
    command += float_field(COMMAND_DRIBBLER_SPEED, dribble)
    return message_field(CONTROL_COMMANDS, command)


@dataclass
class Robot:
    id: int
    position: complex
    heading: float


@dataclass
class Referee:
    """The referee's last message. Without a referee, the game is always on."""

    time: float = 0
    command: str = "FORCE_START"
    # This is the team that the command is for, if it is for one.
    team: str = ""
    counter: int = 0
    spot: complex = 0
    keeper: int = 0
    is_over: bool = False


@dataclass
class World:
    """What one team knows."""

    team: str
    ball: complex = 0
    robots: dict[int, Robot] = field(default_factory=dict)
    referee: Referee = field(default_factory=Referee)

    def see(self, detections: list[bytes]) -> None:
        """Takes one frame from each camera. A ball that is hidden stays where it was last seen."""
        self.robots = {}
        for detection in map(decode, detections):
            for ball in map(decode, detection[DETECTION_BALLS]):
                self.ball = get_point(ball, SEEN_X, SEEN_Y)
            for seen in map(decode, detection[DETECTION_ROBOTS[self.team]]):
                robot_id = get_integer(seen, ROBOT_ID)
                position = get_point(seen, SEEN_X, SEEN_Y)
                self.robots[robot_id] = Robot(robot_id, position, get_float(seen, ROBOT_ORIENTATION))

    def hear(self, data: bytes) -> None:
        """Takes a Referee message."""
        message = decode(data)
        command, _, team = COMMANDS[get_integer(message, REFEREE_COMMAND)].partition(" ")
        spot = get_message(message, REFEREE_DESIGNATED_POSITION)
        self.referee = Referee(
            time=get_integer(message, REFEREE_TIMESTAMP) / 1e6,
            command=command,
            team=team,
            counter=get_integer(message, REFEREE_COMMAND_COUNTER),
            spot=get_point(spot, POINT_X, POINT_Y) if spot else self.ball,
            keeper=get_integer(get_message(message, REFEREE_TEAM[self.team]), TEAM_GOALKEEPER),
            is_over=get_integer(message, REFEREE_STAGE) == POST_GAME,
        )


def listen(address: str) -> socket.socket:
    """Returns a socket that receives the datagrams for HOST:PORT, which may be a multicast group."""
    host, _, port = address.rpartition(":")
    host = host or "127.0.0.1"
    receiver = socket.socket(type=socket.SOCK_DGRAM)
    receiver.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    receiver.bind((host, int(port)))
    if ipaddress.ip_address(receiver.getsockname()[0]).is_multicast:
        membership = socket.inet_aton(host) + socket.inet_aton("0.0.0.0")
        receiver.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
    return receiver


class RealTime:
    """Exchanges datagrams, as a team does at a real field."""

    def __init__(self, port: int, vision: str, referee: str | None) -> None:
        self.simulator = ("127.0.0.1", port)
        self.radio = socket.socket(type=socket.SOCK_DGRAM)
        self.vision = listen(vision)
        self.referee = listen(referee) if referee else None

    def exchange(self, control: bytes, world: World) -> None:
        """Sends a RobotControl, and waits for the next picture of the field."""
        self.radio.sendto(control, self.simulator)
        datagrams = [self.vision.recv(MAX_DATAGRAM_SIZE) for _ in range(CAMERAS)]
        # If this program has fallen behind, it skips to the newest frame of each camera.
        while select.select([self.vision], [], [], 0)[0]:
            datagrams.append(self.vision.recv(MAX_DATAGRAM_SIZE))
        packets = [decode(datagram) for datagram in datagrams[-CAMERAS:]]
        world.see([b"".join(packet[WRAPPER_DETECTION]) for packet in packets])
        while self.referee and select.select([self.referee], [], [], 0)[0]:
            world.hear(self.referee.recv(MAX_DATAGRAM_SIZE))


class LockStep:
    """Steps the simulator over TCP, so that a match runs as fast as both sides can compute."""

    STEP = 0.05  # s

    def __init__(self, port: int) -> None:
        self.connection = socket.create_connection(("127.0.0.1", port))
        self.replies = self.connection.makefile("rb")

    def exchange(self, control: bytes, world: World) -> None:
        """Sends a RobotControl, and lets one step pass. Each message follows its length, as a varint."""
        request = float_field(SYNC_REQUEST_STEP, self.STEP) + message_field(SYNC_REQUEST_CONTROL, control)
        self.connection.sendall(encode_varint(len(request)) + request)

        length = b""
        while not length or length[-1] >= 0x80:
            byte = self.replies.read(1)
            if not byte:
                raise ConnectionError("the simulator has closed the connection")
            length += byte
        reply = decode(self.replies.read(decode_varint(length)[0]))
        world.see(reply[SYNC_RESPONSE_DETECTIONS][-CAMERAS:])
        for message in reply[SYNC_RESPONSE_REFEREE]:
            world.hear(message)
