"""Many pitches in one Myriad process: commands go in, and states come out."""

from __future__ import annotations

import itertools
import json
import os
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from .. import _binary
from ._connection import PROTOCOL, Connection, Request, error_text
from ._state import State, state_size

Settings = Mapping[str, str | float | bool]
FilePath = str | os.PathLike[str]

# These are the indices of a robot's command.
FORWARD, LEFT, TURN, KICK_SPEED, KICK_ANGLE, DRIBBLER_RPM = range(6)
COMMAND_SIZE = 6


def assignments(settings: Settings) -> list[str]:
    """Returns NAME=VALUE for each setting. Numbers are rounded to the digits that a recording keeps."""
    return [
        f"{name}={value}" if isinstance(value, str | bool) else f"{name}={value:.12g}"
        for name, value in settings.items()
    ]


def preset_names(presets: Sequence[str]) -> list[str]:
    """Accepts one name in place of a list."""
    return [presets] if isinstance(presets, str) else list(presets)


class Saved:
    """All pitches at one moment. Myriad keeps them for as long as this object lives."""

    def __init__(self, pitches: Pitches, slot: int) -> None:
        self._owner = pitches
        self._slot = slot
        # A finalizer may run in the middle of another request, so it only notes the slot.
        weakref.finalize(self, pitches._unused_slots.append, slot)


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
        flags += [f"--preset={name}" for name in preset_names(presets)]
        flags += [f"--set={assignment}" for assignment in assignments(settings or {})]
        self._connection = Connection(flags)
        self._settings_file = None if settings_file is None else Path(settings_file).absolute()
        self._slot_numbers = itertools.count()
        self._unused_slots: list[int] = []

        description = json.loads(self._connection.ask(Request.DESCRIBE))
        if description["protocol"] != PROTOCOL:
            raise RuntimeError("the myriad program and this package are of different releases")
        sys.stderr.write(self._connection.read_stderr())

        self._kickoff_poses = np.array(description["kickoff"], np.float32).reshape(-1, 3)
        self.count = count
        self.robots = len(self._kickoff_poses)
        self.settings: Mapping[str, str] = description["settings"]
        """Every setting, as text."""
        self.state = self.kickoff(count)
        """The true state. Each step makes a new one, so it may be kept."""
        self.seen = self.state
        """The state as vision has it."""

    def kickoff(self, count: int) -> State:
        """Returns `count` pitches in the starting formation, to be changed and given to `reset`."""
        state = State(np.zeros((count, state_size(self.robots)), np.float32))
        state.position[:] = self._kickoff_poses[:, :2]
        state.heading[:] = self._kickoff_poses[:, 2]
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
        indices = np.arange(self.count) if pitches is None else np.atleast_1d(pitches)
        start = self.kickoff(1) if state is None else state
        rows = np.empty((len(indices), 3 + state_size(self.robots)), np.uint32)
        rows[:, 0] = indices
        rows[:, 1] = seeds
        rows[:, 2] = recorded
        rows[:, 3:] = start._numbers.view(np.uint32)

        own_settings = settings or [{}] * len(indices)
        lines = "".join(" ".join(assignments(own)) + "\n" for own in own_settings).encode()
        padding = b" " * (-len(lines) % rows.itemsize)
        return self._ask_for_states(Request.RESET, len(indices), rows.tobytes() + lines + padding)

    def step(self, commands: ArrayLike, ticks: int = 1) -> State:
        """Gives every robot its command, and runs some ticks. A scripted team's commands are ignored.

        A command is forward and left (m/s), turn (rad/s), kick (m/s), its elevation (rad), and the dribbler's rpm.
        """
        numbers = np.asarray(commands, np.float32)
        shape = (self.count, self.robots, COMMAND_SIZE)
        # On a few pitches, broadcasting takes as long as the physics, even if it changes nothing.
        if numbers.shape != shape:
            numbers = np.broadcast_to(numbers, shape)
        return self._ask_for_states(Request.STEP, ticks, numbers.tobytes())

    def save(self) -> Saved:
        """Keeps all pitches exactly as they are."""
        while self._unused_slots:
            self._connection.ask(Request.FORGET, self._unused_slots.pop())
        saved = Saved(self, next(self._slot_numbers))
        self._connection.ask(Request.SAVE, saved._slot)
        return saved

    def restore(self, saved: Saved) -> State:
        """Goes back to what `save` kept, any number of times."""
        if saved._owner is not self:
            raise ValueError("that was saved from other pitches")
        return self._ask_for_states(Request.RESTORE, saved._slot)

    def write_recording(self, path: FilePath, pitch: int = 0) -> None:
        """Writes a pitch's run since a reset with `recorded`, for `myriad replay`."""
        self._check_output(path)
        episode = json.loads(self._connection.ask(Request.TRANSCRIBE, pitch))
        if not episode["scenario"]:
            raise ValueError(f"pitch {pitch} was not reset to be recorded")

        # The command line plays the episode again, in a folder that holds its settings and its commands.
        length = f"--ticks={episode['ticks']}" if episode["ticks"] else "--until=0"
        command = [_binary.find(), "soccer", "-t", "--offline", "--settings=settings", "--scenario=scenario", length]
        command += [f"--seed={episode['seed']}", f"--record={Path(path).absolute()}"]
        with tempfile.TemporaryDirectory() as folder:
            for name in ("settings", "scenario"):
                Path(folder, name).write_text(episode[name], encoding="utf-8")
            run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        if run.returncode != 0:
            raise OSError(error_text(run.stderr))

    def close(self) -> None:
        """Ends the process. So does dropping this object, or the end of Python."""
        self._connection.close()

    def _check_output(self, path: FilePath) -> None:
        settings_file = self._settings_file
        if settings_file and settings_file.exists() and os.path.exists(path) and settings_file.samefile(path):
            raise ValueError(f"the recording would overwrite {settings_file}, which is an input; choose another file")

    def _ask_for_states(self, kind: Request, argument: int, payload: bytes = b"") -> State:
        """The reply has the true states, and then the seen ones unless vision is perfect."""
        reply = self._connection.ask(kind, argument, payload)
        blocks = np.frombuffer(reply, np.float32).reshape(-1, self.count, state_size(self.robots))
        self.state = State(blocks[0])
        self.seen = State(blocks[1]) if len(blocks) > 1 else self.state
        return self.state
