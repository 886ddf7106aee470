"""The connection to a `myriad soccer batch` process. internal/worlds/soccer/batch/serve.go is the other end."""

from __future__ import annotations

import contextlib
import enum
import struct
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from typing import IO, cast

from .. import _binary

PROTOCOL = 1

# A request's header has its kind, its argument and its payload's size.
REQUEST_HEADER = struct.Struct("=3I")
# A reply's header has 1 for an error or else 0, and its payload's size.
REPLY_HEADER = struct.Struct("=2I")
BAD_INPUT_EXIT_CODE = 2


class Request(enum.IntEnum):
    DESCRIBE = 0
    STEP = 1
    RESET = 2
    SAVE = 3
    RESTORE = 4
    FORGET = 5
    TRANSCRIBE = 6


def error_text(stderr: str) -> str:
    """Returns what Myriad printed when it failed, as the message of an exception."""
    return stderr.strip().removeprefix("error: ")


def stop(process: subprocess.Popen[bytes], stderr: IO[bytes]) -> None:
    process.kill()
    for stream in (process.stdin, process.stdout, stderr):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    process.wait()


class Connection:
    """Owns the process, which ends at `close`, when this object is dropped, or when Python ends."""

    def __init__(self, flags: Sequence[str]) -> None:
        command = [_binary.find(), "soccer", "batch", *flags]
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._stderr)
        self._stop = weakref.finalize(self, stop, self.process, self._stderr)
        # This stays set if Ctrl-C comes between a request and its reply. Later replies would then be misread.
        self._awaits_reply = False

    def ask(self, kind: Request, argument: int = 0, payload: bytes = b"") -> bytes:
        """Sends a request, and returns its reply's payload. A request that is refused raises ValueError."""
        if not self._stop.alive or self._awaits_reply:
            raise RuntimeError("these pitches are closed, or were interrupted in a step")
        requests = cast(IO[bytes], self.process.stdin)
        replies = cast(IO[bytes], self.process.stdout)
        request = REQUEST_HEADER.pack(kind, argument, len(payload)) + payload

        self._awaits_reply = True
        try:
            requests.write(request)
            requests.flush()
            has_failed, size = REPLY_HEADER.unpack(replies.read(REPLY_HEADER.size))
        except (OSError, struct.error):
            raise self._cause_of_exit() from None
        reply = replies.read(size)
        self._awaits_reply = False

        if has_failed:
            raise ValueError(reply.decode())
        return reply

    def read_stderr(self) -> str:
        """Returns all that Myriad has printed so far."""
        self._stderr.seek(0)
        return self._stderr.read().decode(errors="replace")

    def close(self) -> None:
        self._stop()

    def _cause_of_exit(self) -> Exception:
        exit_code = self.process.wait()
        message = error_text(self.read_stderr()) or "Myriad has stopped"
        return ValueError(message) if exit_code == BAD_INPUT_EXIT_CODE else RuntimeError(message)
