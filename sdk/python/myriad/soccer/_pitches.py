"""Many pitches in one Myriad process. internal/worlds/soccer/batch is the other end."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import struct
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, cast

import numpy as np
from numpy.typing import ArrayLike

from .. import _binary
from ._state import HEAD, ROBOT, State

Settings = Mapping[str, str | float | bool]
FilePath = str | os.PathLike[str]

PROTOCOL = 1
DESCRIBE, STEP, RESET, SAVE, RESTORE, FORGET, TRANSCRIBE = range(7)


def assignments(settings: Settings) -> list[str]:
    """Rounds numbers to what a recording keeps of them."""
    return [f"{name}={value if isinstance(value, str | bool) else f'{value:.12g}'}" for name, value in settings.items()]


def stop(process: subprocess.Popen[bytes], notes: IO[bytes]) -> None:
    process.kill()
    for stream in (process.stdin, process.stdout, notes):
        with contextlib.suppress(OSError):
            cast(IO[bytes], stream).close()
    process.wait()


class Saved:
    """All pitches at one moment. Myriad keeps them for as long as this lives."""

    def __init__(self, pitches: Pitches, slot: int) -> None:
        self._owner, self._slot = pitches, slot
        weakref.finalize(self, pitches._forgotten.append, slot)


class Pitches:
    """Steps `count` pitches at once, on all cores. It knows no task: the environments are built on it.

    `settings` are those of `myriad soccer settings`, laid over `settings_file` and `presets`.
    """

    def __init__(
        self,
        count: int,
        *,
        settings: Settings | None = None,
        presets: Sequence[str] = (),
        settings_file: FilePath | None = None,
        threads: int = 0,
    ) -> None:
        flags = [f"--pitches={count}", f"--threads={threads}", f"--settings={settings_file or ''}"]
        flags += [f"--preset={name}" for name in ([presets] if isinstance(presets, str) else presets)]
        flags += [f"--set={assignment}" for assignment in assignments(settings or {})]
        self._notes = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        self._process = subprocess.Popen(
            [_binary.find(), "soccer", "batch", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._notes,
        )
        self._stop = weakref.finalize(self, stop, self._process, self._notes)
        self._slots, self._forgotten, self._is_in_step = itertools.count(), list[int](), True
        description = json.loads(self._ask(DESCRIBE))
        if description["protocol"] != PROTOCOL:
            raise RuntimeError("the myriad program and this package are of different releases")
        sys.stderr.write(self._read_notes())
        self.count = count
        self.settings: Mapping[str, str] = description["settings"]
        """Every setting, as text."""
        self._kickoff = np.array(description["kickoff"], np.float32).reshape(-1, 3)
        self.robots = len(self._kickoff)
        self.state = self.seen = self.kickoff(count)
        """The truth, and the same as vision has it. Each step makes new ones, so they may be kept."""

    def kickoff(self, count: int) -> State:
        """Returns so many pitches in the starting formation, to be changed and given to `reset`."""
        state = State(np.zeros((count, HEAD + ROBOT * self.robots), np.float32))
        state.position[:], state.heading[:] = self._kickoff[:, :2], self._kickoff[:, 2]
        return state

    def reset(
        self,
        state: State | None = None,
        *,
        pitches: ArrayLike | None = None,
        seeds: ArrayLike = 0,
        settings: Sequence[Settings] | None = None,
        recorded: ArrayLike = False,
    ) -> State:
        """Begins anew on some pitches, by default all. Each may have settings of its own until its next reset."""
        which = np.arange(self.count) if pitches is None else np.atleast_1d(pitches)
        rows = np.empty((len(which), 3 + HEAD + ROBOT * self.robots), np.uint32)
        rows[:, 0], rows[:, 1], rows[:, 2] = which, seeds, recorded
        rows[:, 3:] = (self.kickoff(1) if state is None else state)._numbers.view(np.uint32)
        lines = "".join(" ".join(assignments(own)) + "\n" for own in settings or [{}] * len(which)).encode()
        return self._take(self._ask(RESET, len(which), rows.tobytes() + lines + b" " * (-len(lines) % 4)))

    def step(self, commands: ArrayLike, ticks: int = 1) -> State:
        """Gives every robot its command, and runs some ticks. A scripted team's commands are passed over.

        A command is forward and left (m/s), turn (rad/s), kick (m/s), its elevation (rad), and the dribbler's rpm.
        """
        numbers = np.broadcast_to(np.asarray(commands, np.float32), (self.count, self.robots, 6))
        return self._take(self._ask(STEP, ticks, numbers.tobytes()))

    def save(self) -> Saved:
        """Keeps all pitches exactly as they are."""
        while self._forgotten:
            self._ask(FORGET, self._forgotten.pop())
        saved = Saved(self, next(self._slots))
        self._ask(SAVE, saved._slot)
        return saved

    def restore(self, saved: Saved) -> State:
        """Goes back to what `save` kept, any number of times."""
        if saved._owner is not self:
            raise ValueError("that was saved from other pitches")
        return self._take(self._ask(RESTORE, saved._slot))

    def write_recording(self, path: FilePath, pitch: int = 0) -> None:
        """Writes a pitch's run since a reset with `recorded`, for `myriad replay`."""
        episode = json.loads(self._ask(TRANSCRIBE, pitch))
        if not episode["scenario"]:
            raise ValueError(f"pitch {pitch} was not reset to be recorded")
        length = f"--ticks={episode['ticks']}" if episode["ticks"] else "--until=0"
        command = [_binary.find(), "soccer", "-t", "--offline", "--settings=settings", "--scenario=scenario", length]
        command += [f"--seed={episode['seed']}", f"--record={Path(path).absolute()}"]
        with tempfile.TemporaryDirectory() as folder:
            for name in ("settings", "scenario"):
                Path(folder, name).write_text(episode[name], encoding="utf-8")
            run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise OSError(run.stderr.strip().removeprefix("error: "))

    def close(self) -> None:
        """Ends the process. So does dropping this object, or the end of Python."""
        self._stop()

    def _take(self, reply: bytes) -> State:
        blocks = np.frombuffer(reply, np.float32).reshape(-1, self.count, HEAD + ROBOT * self.robots)
        self.state = State(blocks[0])
        self.seen = State(blocks[1]) if len(blocks) > 1 else self.state
        return self.state

    def _read_notes(self) -> str:
        self._notes.seek(0)
        return self._notes.read().decode(errors="replace")

    def _ask(self, kind: int, argument: int = 0, payload: bytes = b"") -> bytes:
        if not self._stop.alive or not self._is_in_step:
            raise RuntimeError("these pitches are closed, or were interrupted in a step")
        requests, replies = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        request, self._is_in_step = struct.pack("=3I", kind, argument, len(payload)) + payload, False
        try:
            requests.write(request)
            requests.flush()
            has_failed, size = struct.unpack("=2I", replies.read(8))
        except (OSError, struct.error):
            is_our_fault = self._process.wait() == 2
            cause = self._read_notes().strip().removeprefix("error: ") or "Myriad has stopped"
            raise (ValueError if is_our_fault else RuntimeError)(cause) from None
        reply, self._is_in_step = replies.read(size), True
        if has_failed:
            raise ValueError(reply.decode())
        return reply
