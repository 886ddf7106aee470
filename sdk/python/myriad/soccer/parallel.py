"""PettingZoo's face: each robot that is not scripted is an agent, such as "blue_0"."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from ._episodes import Episodes, Snapshot
from ._pitches import FilePath
from ._state import Floats, State
from ._tasks import Task

__all__ = ["SoccerParallelEnv"]

Infos = dict[str, dict[str, Any]]


class SoccerParallelEnv(ParallelEnv[str, Floats, Floats]):
    """One pitch. The options, `reset`, `save`, `restore` and `record` are those of `SoccerEnv`."""

    def __init__(self, task: Task, **options: Any) -> None:
        self._episodes, self._random = Episodes(task, 1, **options), np.random.default_rng()
        self.metadata, self.render_mode = {"name": "myriad_soccer_v0", "render_modes": []}, None
        names = [f"blue_{i}" for i in range(task.blue)] + [f"yellow_{i}" for i in range(task.yellow)]
        self.possible_agents, self.agents = names[: task.agents], []
        self._spaces = {agent: self._episodes.spaces() for agent in self.possible_agents}
        self.state_space = spaces.Box(-np.inf, np.inf, self.state().shape, np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][0]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._spaces[agent][1]

    @property
    def truth(self) -> State:
        """The state, as a batch of one."""
        return self._episodes.pitches.state

    def state(self) -> Floats:
        """The same as one vector, for a central critic."""
        return self.truth._numbers.flatten()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[dict[str, Floats], Infos]:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episodes.reset(self._random, np.arange(1), (options or {}).get("state"))
        return self._observe(), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[str, Floats]
    ) -> tuple[dict[str, Floats], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents = self.agents
        if not agents:
            return {}, {}, {}, {}, {}
        rewards, terminated, truncated = self._episodes.step([actions[agent] for agent in agents])
        return (
            self._observe(),
            dict(zip(agents, rewards[0].tolist(), strict=True)),
            dict.fromkeys(agents, bool(terminated[0])),
            dict.fromkeys(agents, bool(truncated[0])),
            {agent: {} for agent in agents},
        )

    def save(self) -> Snapshot:
        return self._episodes.save(self._random)

    def restore(self, snapshot: Snapshot) -> dict[str, Floats]:
        self._episodes.restore(snapshot, self._random)
        return self._observe()

    def record(self, path: FilePath) -> None:
        self._episodes.record(path, 0)

    def close(self) -> None:
        self._episodes.close()

    def _observe(self) -> dict[str, Floats]:
        self.agents = [] if self._episodes.has_ended[0] else list(self.possible_agents)
        return dict(zip(self.possible_agents, self._episodes.observe()[0], strict=True))
