"""Gymnasium's faces. One learner drives all of a task's agents, and gets the mean of blue's rewards.

With one agent an observation and an action are vectors, and with more they have a row for each.
"""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._episodes import Episodes, Snapshot
from ._pitches import FilePath
from ._state import Flags, Floats, State
from ._tasks import GoToBall, Match, Score, Task

Info = dict[str, Any]


def rows(task: Task) -> tuple[int, ...]:
    return () if task.agents == 1 else (task.agents,)


class SoccerEnv(gymnasium.Env[Floats, Floats]):
    """One pitch. The options are `settings`, `presets`, `settings_file` and `threads`, as `Pitches` has them."""

    def __init__(self, task: Task, **options: Any) -> None:
        self._episodes = Episodes(task, 1, **options)
        self.observation_space, self.action_space = self._episodes.spaces(*rows(task))

    @property
    def state(self) -> State:
        """The truth, as a batch of one."""
        return self._episodes.pitches.state

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With {"state": a State} it begins there, and not where the task says."""
        super().reset(seed=seed)
        self._episodes.reset(self.np_random, np.arange(1), (options or {}).get("state"))
        return self._observe(), {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        rewards, terminated, truncated = self._episodes.step(action)
        reward = float(rewards[0, : self._episodes.task.blue].mean())
        return self._observe(), reward, bool(terminated[0]), bool(truncated[0]), {}

    def save(self) -> Snapshot:
        return self._episodes.save(self.np_random)

    def restore(self, snapshot: Snapshot) -> Floats:
        """Goes back to a snapshot, and returns the observation there."""
        self._episodes.restore(snapshot, self.np_random)
        return self._observe()

    def record(self, path: FilePath) -> None:
        """Records the episode that begins next. The file is written when that ends."""
        self._episodes.record(path, 0)

    def close(self) -> None:
        self._episodes.close()

    def _observe(self) -> Floats:
        return self._episodes.observe().reshape(self.observation_space.shape or ())


class SoccerVectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """Many pitches in one process, on all cores. The step after an episode's last begins the next."""

    def __init__(self, task: Task, num_envs: int, **options: Any) -> None:
        self._episodes = Episodes(task, num_envs, **options)
        self.num_envs, self.metadata = num_envs, {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space, self.single_action_space = self._episodes.spaces(*rows(task))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    @property
    def state(self) -> State:
        """The truth."""
        return self._episodes.pitches.state

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Takes the options "state", of one pitch or of each that is reset, and "reset_mask"."""
        super().reset(seed=seed)
        which = np.flatnonzero((options or {}).get("reset_mask", np.ones(self.num_envs)))
        self._episodes.reset(self.np_random, which, (options or {}).get("state"))
        return self._observe(), {}

    def step(self, actions: Floats) -> tuple[Floats, Floats, Flags, Flags, Info]:
        ended = np.flatnonzero(self._episodes.has_ended)
        each, terminated, truncated = self._episodes.step(actions)
        rewards = each[:, : self._episodes.task.blue].mean(axis=1)
        if len(ended):
            self._episodes.reset(self.np_random, ended)
            rewards[ended], terminated[ended], truncated[ended] = 0, False, False
        return self._observe(), rewards, terminated, truncated, {}

    def save(self) -> Snapshot:
        return self._episodes.save(self.np_random)

    def restore(self, snapshot: Snapshot) -> Floats:
        """Goes back to a snapshot, and returns the observations there."""
        self._episodes.restore(snapshot, self.np_random)
        return self._observe()

    def record(self, path: FilePath, pitch: int = 0) -> None:
        """Records the episode that begins next on a pitch. The file is written when that ends."""
        self._episodes.record(path, pitch)

    def close_extras(self, **_: Any) -> None:
        self._episodes.close()

    def _observe(self) -> Floats:
        return self._episodes.observe().reshape(self.observation_space.shape or ())


def register() -> None:
    for task in (GoToBall, Score, Match):
        gymnasium.register(
            f"myriad/{task.__name__}-v0",
            entry_point="myriad.soccer:SoccerEnv",
            vector_entry_point="myriad.soccer:SoccerVectorEnv",
            kwargs={"task": task()},
        )
