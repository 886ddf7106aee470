"""The PettingZoo environment, in which each robot that is not scripted is an agent, such as "blue_0"."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from ._envs import METADATA
from ._episodes import Episodes, Info, Snapshot, info_of_pitch
from ._pitches import FilePath
from ._state import Floats, State
from ._tasks import Task

__all__ = ["SoccerParallelEnv"]

Observations = dict[str, Floats]
Infos = dict[str, Info]


class SoccerParallelEnv(ParallelEnv[str, Floats, Floats]):
    """One pitch. The options, `reset`, `render`, `save`, `restore` and `record` are those of `SoccerEnv`."""

    metadata = {**METADATA, "name": "myriad_soccer_v0"}  # noqa: RUF012 - PettingZoo declares it

    def __init__(self, task: Task, **options: Any) -> None:
        self._episodes = Episodes(task, 1, **options)
        self._random = np.random.default_rng()
        self.render_mode = self._episodes.render_mode
        self.metadata = {**self.metadata, "render_fps": self._episodes.steps_per_second}

        robots = [f"blue_{i}" for i in range(task.blue)] + [f"yellow_{i}" for i in range(task.yellow)]
        self.possible_agents = robots[: task.agents]
        self.agents = []
        # Each agent has spaces of its own, since a space holds the random numbers for its samples.
        self._spaces = {agent: self._episodes.spaces() for agent in self.possible_agents}
        self.state_space = spaces.Box(-np.inf, np.inf, self.state().shape, np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][1]

    @property
    def truth(self) -> State:
        """The true state, as a batch of one."""
        return self._episodes.pitches.state

    def state(self) -> Floats:
        """Returns the true state as one vector, for a central critic."""
        return self.truth._numbers.flatten()

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[Observations, Infos]:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episodes.reset(self._random, np.arange(1), (options or {}).get("state"))
        self._update_agents()
        self._episodes.update_window()
        return self._observe(), self._infos()

    def step(
        self, actions: dict[str, Floats]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents = self.agents
        if not agents:
            return {}, {}, {}, {}, {}
        rewards, terminated, truncated = self._episodes.step([actions[agent] for agent in agents])
        self._update_agents()
        self._episodes.update_window()
        return (
            self._observe(),
            dict(zip(agents, rewards[0].tolist(), strict=True)),
            dict.fromkeys(agents, bool(terminated[0])),
            dict.fromkeys(agents, bool(truncated[0])),
            self._infos(),
        )

    def render(self) -> Any:
        images = self._episodes.render()
        return None if images is None else images[0]

    def save(self) -> Snapshot:
        return self._episodes.save(self._random)

    def restore(self, snapshot: Snapshot) -> Observations:
        self._episodes.restore(snapshot, self._random)
        self._update_agents()
        return self._observe()

    def record(self, path: FilePath) -> None:
        self._episodes.record(path, 0)

    def close(self) -> None:
        self._episodes.close()

    def _update_agents(self) -> None:
        """All agents leave together, when the episode ends."""
        self.agents = [] if self._episodes.progress.has_ended[0] else list(self.possible_agents)

    def _observe(self) -> Observations:
        return dict(zip(self.possible_agents, self._episodes.observe()[0], strict=True))

    def _infos(self) -> Infos:
        """A task's success is blue's. Yellow succeeds by scoring."""
        shared = info_of_pitch(self._episodes.info(), 0)
        yellow_has_scored = bool(shared["score"][1])
        for_yellow = {**shared, "success": yellow_has_scored, "is_success": yellow_has_scored}
        return {agent: dict(shared if agent.startswith("blue") else for_yellow) for agent in self.possible_agents}
