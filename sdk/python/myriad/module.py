"""Python's side of Myriad's bus. `myriad modules generate` writes a typed face over it for each module:

from controller_bus import Bus, Command

bus = Bus()
while bus.step():
    bus.command.publish(Command(force=-2 * bus.state.latest.x))
"""

from __future__ import annotations

import contextlib
import operator
import os
import struct
import sys
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO, Generic, TypeVar

T = TypeVar("T")

MAGIC = int.from_bytes(b"MYB1", "little")
HELLO, PARAMETERS, METRIC, FINISH = (2**32 - n for n in (1, 2, 3, 4))
HEAD, LENGTH = struct.Struct("<IIq"), struct.Struct("<I")
CODES = {"bool": "?", "float32": "f", "float64": "d", "string": ""}
CODES |= {f"int{8 << i}": code for i, code in enumerate("bhiq")}
CODES |= {f"uint{8 << i}": code for i, code in enumerate("BHIQ")}
SINGLE, VARIABLE = 0, -1
LONG = 1 << 16


class Field:
    """Writes and reads one field. An array of numbers is NumPy's, which is not needed otherwise."""

    def __init__(self, description: str) -> None:
        self.name, _, type_name = description.partition(":")
        kind, bracket, length = type_name.rstrip("]").partition("[")
        self.code, self.length = CODES[kind], int(length or VARIABLE) if bracket else SINGLE
        if bracket and self.code:
            import numpy

            self.numpy = numpy

    def write(self, value: Any) -> list[bytes]:
        if self.length == SINGLE:
            return [struct.pack("<" + self.code, value)] if self.code else text(value)
        items = self.numpy.asarray(value, "<" + self.code).ravel() if self.code else value
        if isinstance(items, str) or self.length not in (VARIABLE, len(items)):
            raise ValueError(f"got {'a str' if isinstance(items, str) else len(items)}, want an array that fits")
        parts = [items.tobytes()] if self.code else [part for item in items for part in text(item)]
        return [LENGTH.pack(len(items)), *parts] if self.length == VARIABLE else parts

    def read(self, data: bytes, at: int) -> tuple[Any, int]:
        count = self.length or 1
        if self.length == VARIABLE:
            count, at = LENGTH.unpack_from(data, at)[0], at + 4
        if self.code:
            end = at + count * struct.calcsize("<" + self.code)
            if self.length == SINGLE:
                return struct.unpack_from("<" + self.code, data, at)[0], end
            return self.numpy.frombuffer(data, "<" + self.code, count, at), end
        texts = []
        for _ in range(count):
            start, at = at + 4, at + 4 + LENGTH.unpack_from(data, at)[0]
            texts.append(data[start:at].decode())
        return texts if self.length else texts[0], at


def text(value: str) -> list[bytes]:
    encoded = value.encode()
    return [LENGTH.pack(len(encoded)), encoded]


class Codec(Generic[T]):
    def __init__(self, fields: Sequence[str], make: Callable[..., T]) -> None:
        self.make, self.fields = make, [Field(field) for field in fields]
        is_plain = len(fields) > 1 and all(field.code and field.length == SINGLE for field in self.fields)
        self.plain = struct.Struct("<" + "".join(field.code for field in self.fields)) if is_plain else None
        self.values = operator.attrgetter(*[field.name for field in self.fields] or ["__class__"])

    def write(self, message: T) -> list[bytes]:
        if self.plain:
            try:
                return [self.plain.pack(*self.values(message))]
            except (struct.error, OverflowError):
                pass  # the long way names the field
        parts = []
        for field in self.fields:
            try:
                parts += field.write(getattr(message, field.name))
            except (struct.error, AttributeError, OverflowError, TypeError, ValueError) as error:
                raise ValueError(f"{type(message).__name__}.{field.name}: {error}") from None
        return parts

    def read(self, data: bytes, at: int) -> T:
        if self.plain:
            return self.make(*self.plain.unpack_from(data, at))
        values = []
        for field in self.fields:
            value, at = field.read(data, at)
            values.append(value)
        return self.make(*values)


class Subscriber(Generic[T]):
    """A topic that the module reads. Its arrays are read-only."""

    latest: T
    """The newest message, or before any the topic's initial value."""

    def __init__(self, codec: Codec[T]) -> None:
        self._codec = codec
        self.all: list[T] = []
        """Those that are new in this step: at most one, unless the manifest asks for every message."""
        self.times: list[float] = []
        """When each of those was published."""


class Publisher(Generic[T]):
    def __init__(self, codec: Codec[T], port: int, outbox: list[bytes]) -> None:
        self._codec, self._port, self._outbox = codec, port, outbox

    def publish(self, message: T) -> None:
        """Sends a message. A step may send any number."""
        parts = self._codec.write(message)
        self._outbox += (HEAD.pack(self._port, sum(map(len, parts)), 0), *parts)


def lend(out: BinaryIO, data: bytes) -> bytes:
    """Lends most of some long data to the pipe, which saves a copy, and returns the rest.

    The data must be kept until the next frame comes.
    """
    import ctypes

    start, lent, taken = ctypes.cast(ctypes.c_char_p(data), ctypes.c_void_p).value or 0, 0, 1
    while len(data) - lent >= LONG and taken > 0:
        out.flush()
        rest = (ctypes.c_size_t * 2)(start + lent, len(data) - lent)
        taken = ctypes.CDLL(None).vmsplice(out.fileno(), rest, ctypes.c_size_t(1), 0)
        lent += max(taken, 0)
    return data[lent:]


class Link:
    """One module's connection."""

    time = 0.0
    """That of this step, in simulated seconds."""
    dt: float
    """The seconds from one step to the next."""
    seed: int
    """A number of this module's own, which follows from the run's seed."""

    def __init__(self, signature: str, *types: Callable[..., Any]) -> None:
        """Each line of the signature has a type, and makes an attribute."""
        if "MYRIAD_IN" not in os.environ:
            sys.exit("this is a module of a simulation; start it with: myriad modules run")
        self._in = open(os.environ["MYRIAD_IN"], "rb")  # noqa: SIM115 - they last as long as the process
        self._out = open(os.environ["MYRIAD_OUT"], "wb")  # noqa: SIM115
        self._inputs: list[Subscriber[Any]] = []
        self._outbox: list[bytes] = []
        self._is_over = False
        for port, (line, make) in enumerate(zip(signature.splitlines(), types, strict=True)):
            way, *words = line.split()
            if way == "parameters":
                self._parameters = Codec(words, make)
            elif way == "in":
                self._inputs.append(Subscriber(Codec(words[1:], make)))
                setattr(self, words[0], self._inputs[-1])
            else:
                setattr(self, words[0], Publisher(Codec(words[1:], make), port, self._outbox))
        self._signature = signature.encode()
        if not self._receive():
            sys.exit("the bus is not there, or is of another release; run myriad modules generate")
        for subscriber in self._inputs:
            subscriber.all, subscriber.times = [], []

    def step(self) -> bool:
        """Ends the last step, and waits for the next. Returns False once the run is over."""
        self._is_over = self._is_over or not (self._send() and self._receive())
        return not self._is_over

    def metric(self, name: str, value: float) -> None:
        """Sets a figure of the run's results."""
        self._add(METRIC, struct.pack("<d", value) + name.encode())

    def finish(self) -> None:
        """Ends this step, and with it the run."""
        self._end(b"\0")

    def fail(self, reason: str) -> None:
        """The same, for a run that has gone wrong."""
        self._end(b"\1" + reason.encode())

    def _add(self, port: int, data: bytes) -> None:
        self._outbox += (HEAD.pack(port, len(data), 0), data)

    def _end(self, data: bytes) -> None:
        if not self._is_over:
            self._is_over = True
            self._add(FINISH, data)
            self._send()

    def _send(self) -> bool:
        size = sum(map(len, self._outbox))
        try:
            self._out.write(HEAD.pack(MAGIC, size, self._now))
            if size < LONG or self._is_over or sys.platform != "linux":
                self._out.writelines(self._outbox)
            else:
                self._lent = self._outbox.copy()
                self._out.writelines(lend(self._out, part) for part in self._lent)
            self._out.flush()
        except BrokenPipeError:
            with contextlib.suppress(OSError):
                self._out.close()
            return False
        self._outbox.clear()
        return True

    def _receive(self) -> bool:
        head = self._in.read(HEAD.size)
        if len(head) < HEAD.size:
            return False
        magic, size, self._now = HEAD.unpack(head)
        body = self._in.read(size)
        if magic != MAGIC or len(body) < size:
            return False
        self.time, at = max(self._now, 0) / 1e9, 0
        for subscriber in self._inputs:
            subscriber.all, subscriber.times = [], []
        while at < size:
            port, length, published = HEAD.unpack_from(body, at)
            at += HEAD.size
            if port < len(self._inputs):
                subscriber = self._inputs[port]
                subscriber.latest = subscriber._codec.read(body, at)
                subscriber.all.append(subscriber.latest)
                subscriber.times.append(published / 1e9)
            elif port == PARAMETERS:
                self.parameters = self._parameters.read(body, at)
            elif port == HELLO:
                self.dt, self.seed = struct.unpack_from("<dQ", body, at)
                if body[at + 16 : at + length] != self._signature:
                    sys.exit("the manifest has changed; run myriad modules generate")
            at += length
        return True
