"""The Python side of Myriad's bus. `myriad modules generate` writes typed bindings over it for each module:

from controller_bus import Bus, Command

bus = Bus()
while bus.step():
    bus.command.publish(Command(force=-2 * bus.state.latest.x))
"""

from __future__ import annotations

import contextlib
import os
import struct
import sys
from collections.abc import Callable
from typing import Any, BinaryIO, Generic, TypeVar

from myriad._codec import Codec

T = TypeVar("T")

MAGIC = int.from_bytes(b"MYB1", "little")

# These ports belong to no topic.
HELLO = 0xFFFFFFFF
PARAMETERS = 0xFFFFFFFE
METRIC = 0xFFFFFFFD
FINISH = 0xFFFFFFFC

# A header holds the port (or a frame's magic), the size of what follows, and a time in nanoseconds.
HEADER = struct.Struct("<IIq")
# The hello entry begins with the period in seconds and the seed. The signature follows.
PERIOD_AND_SEED = struct.Struct("<dQ")
NANOSECONDS_PER_SECOND = 1e9

# Data of this many bytes or more is mapped into the pipe, and not copied.
ZERO_COPY_SIZE = 1 << 16


class Subscriber(Generic[T]):
    """A topic that the module reads. Its arrays are read-only."""

    latest: T
    """The newest message, or the topic's initial value before the first one."""

    def __init__(self, codec: Codec[T]) -> None:
        self._codec = codec
        self.all: list[T] = []
        """The messages that are new in this step: at most one, unless the manifest asks for every message."""
        self.times: list[float] = []
        """When each of those messages was published, in seconds."""


class Publisher(Generic[T]):
    """A topic that the module publishes."""

    def __init__(self, codec: Codec[T], port: int, outbox: list[bytes]) -> None:
        self._codec = codec
        self._port = port
        self._outbox = outbox

    def publish(self, message: T) -> None:
        """Sends a message. A step may send any number of them."""
        parts = self._codec.encode(message)
        self._outbox.append(HEADER.pack(self._port, sum(map(len, parts)), 0))
        self._outbox.extend(parts)


def _write_zero_copy(out: BinaryIO, data: bytes) -> None:
    """Maps most of some long data into a pipe with Linux's vmsplice, and writes the rest.

    The data must stay alive until the next frame comes, which proves that the bus has read it.
    """
    # The import takes milliseconds, and most modules never send a long message.
    import ctypes

    address = ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value or 0
    sent = 0
    while len(data) - sent >= ZERO_COPY_SIZE:
        out.flush()
        iovec = (ctypes.c_size_t * 2)(address + sent, len(data) - sent)
        count = ctypes.CDLL(None).vmsplice(out.fileno(), iovec, ctypes.c_size_t(1), 0)
        if count <= 0:
            break
        sent += count
    out.write(data[sent:])


class Link:
    """One module's connection to the bus."""

    time = 0.0
    """The simulated time of this step, in seconds."""
    dt: float
    """The simulated time from one step to the next, in seconds."""
    seed: int
    """The module's own random seed, which follows from the run's seed and the module's name."""

    def __init__(self, signature: str, *types: Callable[..., Any]) -> None:
        """Connects to the bus, or exits. There is one message type for each line of the signature."""
        if "MYRIAD_IN" not in os.environ:
            sys.exit("this is a module of a simulation; start it with: myriad modules run")
        # The two files stay open for as long as the process runs.
        self._in = open(os.environ["MYRIAD_IN"], "rb")  # noqa: SIM115
        self._out = open(os.environ["MYRIAD_OUT"], "wb")  # noqa: SIM115
        self._signature = signature.encode()
        self._subscribers: list[Subscriber[Any]] = []
        self._outbox: list[bytes] = []
        self._mapped: list[bytes] = []
        self._now_ns = 0
        self._is_over = False

        for port, (line, message_type) in enumerate(zip(signature.splitlines(), types, strict=True)):
            self._add_port(port, line, message_type)
        if not self._receive():
            sys.exit("the bus is not there, or is of another release; run myriad modules generate")
        # The first frame holds initial values, which are not messages.
        self._clear_inboxes()

    def _add_port(self, port: int, line: str, message_type: Callable[..., Any]) -> None:
        """Handles a line of the signature: "in NAME FIELDS", "out NAME FIELDS" or "parameters FIELDS"."""
        role, *words = line.split()
        if role == "parameters":
            self._parameters_codec = Codec(words, message_type)
            return

        name, *fields = words
        codec = Codec(fields, message_type)
        if role == "in":
            subscriber = Subscriber(codec)
            self._subscribers.append(subscriber)
            setattr(self, name, subscriber)
        else:
            setattr(self, name, Publisher(codec, port, self._outbox))

    def step(self) -> bool:
        """Ends the last step, and waits for the next. Returns False once the run is over."""
        if not self._is_over:
            self._is_over = not (self._send() and self._receive())
        return not self._is_over

    def metric(self, name: str, value: float) -> None:
        """Sets a named figure in the run's results."""
        self._add_entry(METRIC, struct.pack("<d", value) + name.encode())

    def finish(self) -> None:
        """Ends this step, and with it the run."""
        self._end(b"\0")

    def fail(self, reason: str) -> None:
        """Ends this step and the run, and makes the run a failure for the given reason."""
        self._end(b"\1" + reason.encode())

    def _add_entry(self, port: int, data: bytes) -> None:
        self._outbox.append(HEADER.pack(port, len(data), 0))
        self._outbox.append(data)

    def _end(self, verdict: bytes) -> None:
        if not self._is_over:
            self._is_over = True
            self._add_entry(FINISH, verdict)
            self._send()

    def _send(self) -> bool:
        """Sends the outbox as one frame. Returns False if the bus is gone."""
        size = sum(map(len, self._outbox))
        try:
            self._out.write(HEADER.pack(MAGIC, size, self._now_ns))
            # No frame follows the last one, so that is always copied.
            if size >= ZERO_COPY_SIZE and not self._is_over and sys.platform == "linux":
                self._mapped = self._outbox.copy()
                for part in self._mapped:
                    _write_zero_copy(self._out, part)
            else:
                self._out.writelines(self._outbox)
            self._out.flush()
        except BrokenPipeError:
            # Closing drops the buffer, so that Python does not report the error again as it exits.
            with contextlib.suppress(OSError):
                self._out.close()
            return False
        self._outbox.clear()
        return True

    def _receive(self) -> bool:
        """Waits for the next frame, and delivers its entries. Returns False if there is none."""
        header = self._in.read(HEADER.size)
        if len(header) < HEADER.size:
            return False
        magic, size, self._now_ns = HEADER.unpack(header)
        body = self._in.read(size)
        if magic != MAGIC or len(body) < size:
            return False

        self.time = max(self._now_ns, 0) / NANOSECONDS_PER_SECOND
        self._clear_inboxes()
        offset = 0
        while offset < size:
            port, length, published_ns = HEADER.unpack_from(body, offset)
            offset += HEADER.size
            if port < len(self._subscribers):
                subscriber = self._subscribers[port]
                subscriber.latest = subscriber._codec.decode(body, offset)
                subscriber.all.append(subscriber.latest)
                subscriber.times.append(published_ns / NANOSECONDS_PER_SECOND)
            elif port == PARAMETERS:
                self.parameters = self._parameters_codec.decode(body, offset)
            elif port == HELLO:
                self._read_hello(body[offset : offset + length])
            offset += length
        return True

    def _clear_inboxes(self) -> None:
        # These are new lists, because the program may have kept the old ones.
        for subscriber in self._subscribers:
            subscriber.all = []
            subscriber.times = []

    def _read_hello(self, data: bytes) -> None:
        self.dt, self.seed = PERIOD_AND_SEED.unpack_from(data)
        if data[PERIOD_AND_SEED.size :] != self._signature:
            sys.exit("the manifest has changed; run myriad modules generate")
