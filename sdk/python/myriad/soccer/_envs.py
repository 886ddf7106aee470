"""The Gymnasium environments. One learner drives all of a task's agents, and gets the mean of blue's rewards.

With one agent, an observation and an action are vectors. With more, they have a row for each agent.
"""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._episodes import Episodes, Info, Snapshot, info_of_pitch
from ._pitches import FilePath
from ._render import RENDER_MODES
from ._state import Flags, Floats, State
from ._tasks import GoToBall, Match, Score, Task

# Gymnasium reads this from the class. Each environment then has a copy with its own frame rate.
METADATA = {"render_modes": RENDER_MODES, "render_fps": 20}


def agent_axis(task: Task) -> tuple[int, ...]:
    """Returns the shape of the agents' axis, which one agent does without."""
    return () if task.agents == 1 else (task.agents,)


def with_masks(info: Info, mask: Flags) -> Info:
    """Gymnasium's vector environments add "_key" for each key, to say which pitches have it. Each gets a copy."""
    masked = {}
    for key, value in info.items():
        masked[key] = with_masks(value, mask) if isinstance(value, dict) else value
        masked["_" + key] = mask.copy()
    return masked


def mean_for_blue(rewards: Floats, task: Task) -> Floats:
    """Returns [pitch] for [pitch, agent]. On a few pitches, NumPy's own mean takes several times as long."""
    mean: Floats = np.add.reduce(rewards[:, : task.blue], axis=1) / task.blue
    return mean


class SoccerEnv(gymnasium.Env[Floats, Floats]):
    """One pitch.

    The options are `render_mode` and `max_episode_steps`, and those of `Pitches`: `settings`, `presets`,
    `settings_file` and `threads`.
    """

    metadata = METADATA

    def __init__(self, task: Task, **options: Any) -> None:
        self._episodes = Episodes(task, 1, **options)
        self.observation_space, self.action_space = self._episodes.spaces(*agent_axis(task))
        self.render_mode = self._episodes.render_mode
        self.metadata = {**self.metadata, "render_fps": self._episodes.steps_per_second}

    @property
    def state(self) -> State:
        """The true state, as a batch of one."""
        return self._episodes.pitches.state

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With the option {"state": a State}, the episode begins there, and not where the task says."""
        super().reset(seed=seed)
        self._episodes.reset(self.np_random, np.arange(1), (options or {}).get("state"))
        self._episodes.update_window()
        return self._observe(), self._info()

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        rewards, terminated, truncated = self._episodes.step(action)
        reward = float(mean_for_blue(rewards, self._episodes.task)[0])
        self._episodes.update_window()
        return self._observe(), reward, bool(terminated[0]), bool(truncated[0]), self._info()

    def render(self) -> Any:
        """Returns [row, column, 3] if the render mode is "rgb_array", and otherwise None."""
        images = self._episodes.render()
        return None if images is None else images[0]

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

    def _info(self) -> Info:
        return info_of_pitch(self._episodes.info(), 0)


class SoccerVectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """Many pitches in one process, on all cores. The step after an episode's last begins the next.

    The options are those of `SoccerEnv`.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 - Gymnasium declares it

    def __init__(self, task: Task, num_envs: int, **options: Any) -> None:
        self._episodes = Episodes(task, num_envs, **options)
        self.num_envs = num_envs
        self._every_pitch = np.ones(num_envs, bool)
        self.single_observation_space, self.single_action_space = self._episodes.spaces(*agent_axis(task))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode = self._episodes.render_mode
        self.metadata = {**self.metadata, "render_fps": self._episodes.steps_per_second}

    @property
    def state(self) -> State:
        """The true state."""
        return self._episodes.pitches.state

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Takes the options "state", of one pitch or of each that is reset, and "reset_mask"."""
        super().reset(seed=seed)
        options = options or {}
        pitches = np.flatnonzero(options.get("reset_mask", self._every_pitch))
        self._episodes.reset(self.np_random, pitches, options.get("state"))
        self._episodes.update_window()
        return self._observe(), self._info()

    def step(self, actions: Floats) -> tuple[Floats, Floats, Flags, Flags, Info]:
        # The pitches whose episodes have ended take this step too, and are then reset.
        ended = self._episodes.progress.has_ended.nonzero()[0]
        agent_rewards, terminated, truncated = self._episodes.step(actions)
        rewards = mean_for_blue(agent_rewards, self._episodes.task)
        if len(ended):
            self._episodes.reset(self.np_random, ended)
            rewards[ended] = 0
            terminated[ended] = False
            truncated[ended] = False
        self._episodes.update_window()
        return self._observe(), rewards, terminated, truncated, self._info()

    def render(self) -> Any:
        """Returns a picture of each pitch if the render mode is "rgb_array". A window shows the first pitch."""
        return self._episodes.render()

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

    def _info(self) -> Info:
        return with_masks(self._episodes.info(), self._every_pitch)


def register() -> None:
    for task in (GoToBall, Score, Match):
        gymnasium.register(
            f"myriad/{task.__name__}-v0",
            entry_point="myriad.soccer:SoccerEnv",
            vector_entry_point="myriad.soccer:SoccerVectorEnv",
            max_episode_steps=task.max_steps,
            # Without this None, make_vec would impose the limit above on a task that the user passes instead.
            kwargs={"task": task(), "max_episode_steps": None},
        )
