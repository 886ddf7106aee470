"""Reads vision, and drives blue 0 to the ball, which it kicks. It needs nothing but Python.

    myriad soccer --vision 127.0.0.1:10020
    python3 chase.py

A real team would generate its messages from the league's .proto files. These few are encoded by hand.
"""

import argparse
import math
import socket
import struct
from collections import defaultdict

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
DETECTION_BLUE_ROBOTS = 7
BALL_X = 3
BALL_Y = 4
ROBOT_ID = 2
ROBOT_X = 3
ROBOT_Y = 4
ROBOT_ORIENTATION = 5
CONTROL_COMMANDS = 1
COMMAND_ID = 1
COMMAND_MOVE = 2
COMMAND_KICK_SPEED = 3
MOVE_LOCAL_VELOCITY = 2
VELOCITY_FORWARD = 1
VELOCITY_LEFT = 2
VELOCITY_ANGULAR = 3

OUR_ROBOT = 0
KICK_SPEED = 4.0  # m/s
TURN_GAIN = 5.0  # rad/s for each radian between the heading and the ball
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


def get_float(message: Message, field: int) -> float:
    return float(struct.unpack("<f", message[field][0])[0])


def get_integer(message: Message, field: int) -> int:
    return decode_varint(message[field][0])[0]


def encode_varint(value: int) -> bytes:
    if value < 0x80:
        return bytes([value])
    return bytes([value & 0x7F | 0x80]) + encode_varint(value >> 7)


def integer_field(field: int, value: int) -> bytes:
    return encode_varint(field << 3 | VARINT) + encode_varint(value)


def float_field(field: int, value: float) -> bytes:
    return encode_varint(field << 3 | FIXED_32) + struct.pack("<f", value)


def message_field(field: int, message: bytes) -> bytes:
    return encode_varint(field << 3 | LENGTH_DELIMITED) + encode_varint(len(message)) + message


def chase(robot: Message, ball: Message) -> bytes:
    """Returns the RobotControl that turns a robot towards the ball, and drives at it with the kicker armed."""
    dx = get_float(ball, BALL_X) - get_float(robot, ROBOT_X)
    dy = get_float(ball, BALL_Y) - get_float(robot, ROBOT_Y)
    bearing = math.remainder(math.atan2(dy, dx) - get_float(robot, ROBOT_ORIENTATION), math.tau)

    # The robot drives at up to 1 m/s, and only while the ball is within half a radian of its heading.
    velocity = float_field(VELOCITY_FORWARD, max(0.0, 1 - 2 * abs(bearing)))
    velocity += float_field(VELOCITY_LEFT, 0.0)
    velocity += float_field(VELOCITY_ANGULAR, TURN_GAIN * bearing)

    command = integer_field(COMMAND_ID, OUR_ROBOT)
    command += message_field(COMMAND_MOVE, message_field(MOVE_LOCAL_VELOCITY, velocity))
    command += float_field(COMMAND_KICK_SPEED, KICK_SPEED)
    return message_field(CONTROL_COMMANDS, command)


def main() -> None:
    parser = argparse.ArgumentParser(description="Drives blue 0 to the ball.")
    parser.add_argument("--vision", type=int, default=10020, help="the port that vision comes to")
    parser.add_argument("--blue", type=int, default=10301, help="the simulator's port for blue")
    ports = parser.parse_args()

    vision = socket.socket(type=socket.SOCK_DGRAM)
    vision.bind(("127.0.0.1", ports.vision))
    radio = socket.socket(type=socket.SOCK_DGRAM)

    # Each packet comes from one camera, so the ball is remembered for those that do not see it.
    ball = None
    while True:
        wrapper = decode(vision.recv(MAX_DATAGRAM_SIZE))
        detection = decode(b"".join(wrapper[WRAPPER_DETECTION]))
        if detection[DETECTION_BALLS]:
            ball = decode(detection[DETECTION_BALLS][-1])
        for robot in map(decode, detection[DETECTION_BLUE_ROBOTS]):
            if ball is not None and get_integer(robot, ROBOT_ID) == OUR_ROBOT:
                radio.sendto(chase(robot, ball), ("127.0.0.1", ports.blue))


if __name__ == "__main__":
    main()
