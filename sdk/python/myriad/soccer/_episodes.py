"""A task, played on some pitches. All three environments are faces over this."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._pitches import FilePath, Pitches, Saved, Settings
from ._state import Flags, Floats, State
from ._tasks import Task


@dataclass(frozen=True)
class Snapshot:
    """An environment at one moment, with its random numbers. What a task keeps for itself is not in it."""

    _pitches: Saved
    _rest: Any


class Episodes:
    def __init__(
        self,
        task: Task,
        count: int,
        *,
        settings: Settings | None = None,
        presets: Sequence[str] = ("division-b",),
        settings_file: FilePath | None = None,
        threads: int = 0,
    ) -> None:
        teams = {"blue.robots": task.blue, "yellow.robots": task.yellow, "yellow.scripted": task.yellow_is_scripted}
        self.task = task
        self.pitches = Pitches(
            count, settings={**(settings or {}), **teams}, presets=presets, settings_file=settings_file, threads=threads
        )
        task.settings = self.pitches.settings
        self.steps, self.has_ended = np.zeros(count, np.int64), np.zeros(count, bool)
        self._wanted: dict[int, FilePath] = {}
        self._recording: dict[int, FilePath] = {}
        self._observation_shape = self.observe().shape[2:]

    def spaces(self, *leading: int) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Returns those of observations and of actions."""
        limit = float(np.finfo(np.float32).max)
        return (
            spaces.Box(-limit, limit, (*leading, *self._observation_shape), np.float32),
            spaces.Box(-1, 1, (*leading, self.task.action_size), np.float32),
        )

    def observe(self) -> Floats:
        return np.require(self.task.observe(self.pitches.seen), np.float32, ["C", "W"])

    def reset(self, random: np.random.Generator, which: NDArray[np.intp], state: State | None = None) -> None:
        self._finish_recordings(which)
        if state is None:
            state = self.pitches.kickoff(len(which))
            self.task.start(state, random)
        self.pitches.reset(
            state,
            pitches=which,
            seeds=random.integers(2**31, size=len(which)),
            settings=[self.task.physics(random) for _ in which],
            recorded=np.isin(which, list(self._wanted)) if self._wanted else False,
        )
        self._recording |= {pitch: self._wanted.pop(pitch) for pitch in list(self._wanted) if pitch in which}
        self.steps[which], self.has_ended[which] = 0, False

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags, Flags]:
        """Returns the rewards, and whether each episode is terminated or truncated."""
        task, pitches, before = self.task, self.pitches, self.pitches.state
        shaped = np.asarray(actions, np.float32).reshape(pitches.count, task.agents, task.action_size)
        commands = np.zeros((pitches.count, pitches.robots, 6), np.float32)
        commands[:, : task.agents] = task.act(shaped, pitches.seen)
        after = pitches.step(commands, task.ticks_per_step)
        self.steps += 1
        rewards = np.empty((pitches.count, task.agents), np.float32)
        rewards[:] = task.reward(before, after)
        terminated = np.array(task.is_over(after), bool)
        truncated = (self.steps >= task.max_steps) & ~terminated
        self.has_ended = terminated | truncated
        if self._recording:
            self._finish_recordings(np.flatnonzero(self.has_ended))
        return rewards, terminated, truncated

    def record(self, path: FilePath, pitch: int) -> None:
        if not 0 <= pitch < self.pitches.count:
            raise ValueError(f"there is no pitch {pitch}")
        self._wanted[pitch] = path

    def save(self, random: np.random.Generator) -> Snapshot:
        rest = (self.steps, self.has_ended, self._recording, random.bit_generator.state)
        return Snapshot(self.pitches.save(), copy.deepcopy(rest))

    def restore(self, snapshot: Snapshot, random: np.random.Generator) -> None:
        self.pitches.restore(snapshot._pitches)
        self.steps, self.has_ended, self._recording, random.bit_generator.state = copy.deepcopy(snapshot._rest)

    def close(self) -> None:
        try:
            self._finish_recordings(np.arange(self.pitches.count))
        finally:
            self.pitches.close()

    def _finish_recordings(self, which: NDArray[np.intp]) -> None:
        for pitch in [pitch for pitch in self._recording if pitch in which]:
            self.pitches.write_recording(self._recording.pop(pitch), pitch)
