"""Plays a task on some pitches. The three kinds of environment are thin adapters of this."""

from __future__ import annotations

import copy
import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._pitches import COMMAND_SIZE, FilePath, Pitches, Saved, Settings, preset_names
from ._render import Image, Painter, Window, check_render_mode
from ._state import Flags, Floats, State
from ._tasks import Task

Info = dict[str, Any]
Indices = NDArray[np.intp]

DEFAULT_PRESET = "division-b"


@dataclass
class Progress:
    """How far each pitch's episode has come. Every array's first axis is the pitch."""

    steps: NDArray[np.int64]
    has_ended: Flags
    has_succeeded: Flags
    score: NDArray[np.int64]
    """[pitch, 2]: the goals of blue and of yellow."""
    recordings: dict[int, FilePath] = field(default_factory=dict)
    """The file for each pitch whose episode is being recorded."""

    def restart(self, pitches: Indices) -> None:
        self.steps[pitches] = 0
        self.has_ended[pitches] = False
        self.has_succeeded[pitches] = False
        self.score[pitches] = 0


@dataclass(frozen=True)
class Snapshot:
    """An environment at one moment, with its random numbers. What a task keeps for itself is not in it."""

    _pitches: Saved
    _progress: Progress
    _random_state: Any


def with_default_division(presets: Sequence[str] | None, settings_file: FilePath | None) -> list[str]:
    """Returns presets that begin with Division B, unless a file and presets of the user's own come together."""
    if presets is None:
        return [DEFAULT_PRESET]
    if settings_file is not None:
        return preset_names(presets)
    return [DEFAULT_PRESET, *preset_names(presets)]


def info_of_pitch(info: Info, pitch: int) -> Info:
    """Returns one pitch's part of `Episodes.info`, with Python's own types in place of NumPy's scalars."""
    part = {}
    for key, value in info.items():
        if isinstance(value, dict):
            part[key] = info_of_pitch(value, pitch)
        else:
            part[key] = value[pitch].item() if value.ndim == 1 else value[pitch].copy()
    return part


class Episodes:
    """Takes the options of every environment. A pickled copy has the same options, and has not been reset."""

    def __init__(
        self,
        task: Task,
        count: int,
        *,
        settings: Settings | None = None,
        presets: Sequence[str] | None = None,
        settings_file: FilePath | None = None,
        threads: int = 0,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        check_render_mode(render_mode)
        self.task = task
        self.render_mode = render_mode
        self._max_episode_steps = max_episode_steps
        self._options: dict[str, Any] = {
            "settings": dict(settings or {}),
            "presets": copy.copy(presets),
            "settings_file": Path(settings_file).absolute() if settings_file else None,
            "threads": threads,
            "render_mode": render_mode,
            "max_episode_steps": max_episode_steps,
        }

        teams = {"blue.robots": task.blue, "yellow.robots": task.yellow, "yellow.scripted": task.yellow_is_scripted}
        self.pitches = Pitches(
            count,
            settings={**(settings or {}), **teams},
            presets=with_default_division(presets, settings_file),
            settings_file=settings_file,
            threads=threads,
        )
        task.settings = self.pitches.settings
        self.steps_per_second = round(1 / (float(task.settings["game.tick"]) * task.ticks_per_step), 6)
        self.progress = Progress(
            steps=np.zeros(count, np.int64),
            has_ended=np.zeros(count, bool),
            has_succeeded=np.zeros(count, bool),
            score=np.zeros((count, 2), np.int64),
        )
        # These are the files for the pitches whose next episodes are to be recorded.
        self._next_recordings: dict[int, FilePath] = {}
        self._observation_shape = self.observe().shape[2:]
        self._window: Window | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """A process cannot be pickled, so a copy starts one of its own."""
        return functools.partial(Episodes, **self._options), (self.task, self.pitches.count)

    def spaces(self, *leading_shape: int) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Returns the observation space and the action space of one agent, with some more axes in front."""
        limit = float(np.finfo(np.float32).max)
        return (
            spaces.Box(-limit, limit, (*leading_shape, *self._observation_shape), np.float32),
            spaces.Box(-1, 1, (*leading_shape, self.task.action_size), np.float32),
        )

    def observe(self) -> Floats:
        """Returns [pitch, agent, ...], as an array that the caller may write to."""
        observations = np.ascontiguousarray(self.task.observe(self.pitches.seen), np.float32)
        return observations if observations.flags.writeable else observations.copy()

    def info(self) -> Info:
        """Returns arrays whose first axis is the pitch. The events are those of the last step."""
        state = self.pitches.state
        return {
            "success": self.progress.has_succeeded.copy(),
            # Stable-Baselines3 logs a success rate from this key.
            "is_success": self.progress.has_succeeded.copy(),
            "score": self.progress.score.copy(),
            "events": {"scored": state.scored, "out": state.out, "touched": state.touched, "kicked": state.kicked},
        }

    def reset(self, random: np.random.Generator, pitches: Indices, state: State | None = None) -> None:
        """Begins new episodes on some pitches, at a state or else where the task says."""
        self._finish_recordings(pitches)
        if state is None:
            state = self.pitches.kickoff(len(pitches))
            self.task.start(state, random)

        to_record = [pitch for pitch in self._next_recordings if pitch in pitches]
        self.pitches.reset(
            state,
            pitches=pitches,
            seeds=random.integers(2**31, size=len(pitches)),
            settings=[self.task.physics(random) for _ in pitches],
            recorded=np.isin(pitches, to_record) if to_record else False,
        )
        for pitch in to_record:
            self.progress.recordings[pitch] = self._next_recordings.pop(pitch)
        self.progress.restart(pitches)

    def commands(self, actions: ArrayLike, seen: State) -> Floats:
        """Returns [pitch, robot, command] for the agents' actions. Any other robot's command is 0."""
        task = self.task
        shaped = np.asarray(actions, np.float32).reshape(len(seen), task.agents, task.action_size)
        commands = np.zeros((len(seen), self.pitches.robots, COMMAND_SIZE), np.float32)
        commands[:, : task.agents] = task.act(shaped, seen)
        return commands

    def step(self, actions: ArrayLike) -> tuple[Floats, Flags, Flags]:
        """Returns each agent's reward, and whether each episode is terminated or truncated."""
        task = self.task
        before = self.pitches.state
        after = self.pitches.step(self.commands(actions, self.pitches.seen), task.ticks_per_step)
        rewards = np.empty((self.pitches.count, task.agents), np.float32)
        rewards[:] = task.reward(before, after)

        progress = self.progress
        progress.steps += 1
        progress.score += after.scored
        progress.has_succeeded |= task.is_success(after)
        terminated = np.array(task.is_over(after), bool)
        truncated = (progress.steps >= self._step_limit()) & ~terminated
        progress.has_ended = terminated | truncated
        if progress.recordings:
            self._finish_recordings(np.flatnonzero(progress.has_ended))
        return rewards, terminated, truncated

    def render(self) -> tuple[Image, ...] | None:
        """Returns a picture of each pitch, or shows the first in a window, as the render mode says."""
        if self.render_mode == "rgb_array":
            return tuple(self._painter.paint(self.pitches.state, pitch) for pitch in range(self.pitches.count))
        self.update_window()
        return None

    def update_window(self) -> None:
        """Does nothing unless the render mode is "human"."""
        if self.render_mode == "human":
            self._window = self._window or Window(self.steps_per_second)
            self._window.show(self._painter.paint(self.pitches.state, 0))

    def record(self, path: FilePath, pitch: int) -> None:
        if not 0 <= pitch < self.pitches.count:
            raise ValueError(f"there is no pitch {pitch}")
        self.pitches._check_output(path)
        self._next_recordings[pitch] = path

    def save(self, random: np.random.Generator) -> Snapshot:
        return Snapshot(self.pitches.save(), copy.deepcopy(self.progress), random.bit_generator.state)

    def restore(self, snapshot: Snapshot, random: np.random.Generator) -> None:
        self.pitches.restore(snapshot._pitches)
        self.progress = copy.deepcopy(snapshot._progress)
        random.bit_generator.state = snapshot._random_state

    def close(self) -> None:
        try:
            self._finish_recordings(np.arange(self.pitches.count))
        finally:
            self.pitches.close()
            if self._window:
                self._window.close()

    @functools.cached_property
    def _painter(self) -> Painter:
        return Painter(self.pitches.settings)

    def _step_limit(self) -> float:
        """As in Gymnasium, a `max_episode_steps` of -1 means that there is no limit."""
        if self._max_episode_steps is None:
            return self.task.max_steps
        return np.inf if self._max_episode_steps == -1 else self._max_episode_steps

    def _finish_recordings(self, pitches: Indices) -> None:
        recordings = self.progress.recordings
        for pitch in [pitch for pitch in recordings if pitch in pitches]:
            self.pitches.write_recording(recordings.pop(pitch), pitch)
