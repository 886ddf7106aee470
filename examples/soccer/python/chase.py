"""Reads vision, and drives blue 0 to the ball, which it kicks. It needs nothing but Python.

    myriad soccer --vision 127.0.0.1:10020
    python3 chase.py

A real team would generate its messages from the league's .proto files; these few are packed by hand.
"""

import argparse
import math
import socket
import struct
from collections import defaultdict

Fields = dict[int, list[bytes]]


def varint(data: bytes, at: int) -> tuple[int, int]:
    value = shift = 0
    while data[at] & 0x80:
        value, shift, at = value | (data[at] & 0x7F) << shift, shift + 7, at + 1
    return value | data[at] << shift, at + 1


def unpack(data: bytes) -> Fields:
    """Returns a protobuf message's values by their field numbers."""
    fields: Fields = defaultdict(list)
    at = 0
    while at < len(data):
        tag, at = varint(data, at)
        if tag & 7 == 2:
            size, at = varint(data, at)
        else:
            size = {1: 8, 5: 4}.get(tag & 7) or varint(data, at)[1] - at
        fields[tag >> 3].append(data[at : at + size])
        at += size
    return fields


def number(fields: Fields, index: int) -> float:
    return float(struct.unpack("<f", fields[index][0])[0])


def pack(index: int, value: float | bytes) -> bytes:
    if isinstance(value, bytes):
        return bytes([index << 3 | 2, len(value)]) + value
    return bytes([index << 3 | 5]) + struct.pack("<f", value)


def order(robot: Fields, ball: complex) -> bytes:
    """Returns the RobotControl that turns a robot towards the ball, and drives at it with the kicker armed."""
    way = ball - complex(number(robot, 3), number(robot, 4))
    bearing = math.remainder(math.atan2(way.imag, way.real) - number(robot, 5), math.tau)
    local_velocity = pack(1, max(0.0, 1 - 2 * abs(bearing))) + pack(2, 0.0) + pack(3, 5 * bearing)
    robot_0 = b"\x08\x00"
    return pack(1, robot_0 + pack(2, pack(2, local_velocity)) + pack(3, 4.0))


def main() -> None:
    parser = argparse.ArgumentParser(description="Drives blue 0 to the ball.")
    parser.add_argument("--vision", type=int, default=10020, help="the port that vision comes to")
    parser.add_argument("--blue", type=int, default=10301, help="the simulator's port for blue")
    ports = parser.parse_args()
    vision, radio = (socket.socket(type=socket.SOCK_DGRAM) for _ in range(2))
    vision.bind(("127.0.0.1", ports.vision))
    ball = None
    while True:
        detection = unpack(b"".join(unpack(vision.recv(65536))[1]))
        for seen in map(unpack, detection[5]):
            ball = complex(number(seen, 3), number(seen, 4))
        for robot in map(unpack, detection[7]):
            if robot[2] == [b"\x00"] and ball is not None:
                radio.sendto(order(robot, ball), ("127.0.0.1", ports.blue))


if __name__ == "__main__":
    main()
