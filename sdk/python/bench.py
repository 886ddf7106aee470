"""Prints the learning tables of docs/performance.md.

scripts/python run sdk/python/bench.py [--memory]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from myriad.soccer import Match, Pitches, SoccerEnv, SoccerVectorEnv

DRIVING = np.array([1, 0, 3, 0, 0, 0], np.float32)


class Driving(Match):
    """Six against six, all of whom are agents, with one tick to a step."""

    ticks_per_step = 1

    def __init__(self) -> None:
        super().__init__(yellow_is_scripted=False)


def rate(step: Callable[[], object], pitches: int) -> str:
    """Returns the best of five half seconds."""
    best = 0.0
    for _ in range(5):
        began, steps = time.perf_counter(), 0
        while (took := time.perf_counter() - began) < 0.5:
            step()
            steps += 1
        best = max(best, steps * pitches / took)
    return f"{round(best, -3):,.0f}"


def row(count: int) -> None:
    pitches, env = Pitches(count, presets=["division-b"]), SoccerVectorEnv(Driving(), count)
    pitches.reset()
    env.reset(seed=1)
    actions = np.tile(np.array([1 / 2.5, 0, 3 / 8, 0, 0], np.float32), (count, 12, 1))
    print(f"| {count:,} | {rate(lambda: pitches.step(DRIVING), count)} | {rate(lambda: env.step(actions), count)} |")


def resident_mib() -> list[int]:
    """Returns Python's memory and that of its children, on Linux."""
    me = Path("/proc/thread-self")
    processes = [me, *(Path("/proc", child) for child in (me / "children").read_text().split())]
    return [int((process / "statm").read_text().split()[1]) // 256 for process in processes]


def memory() -> None:
    env = SoccerEnv(Driving())
    env.reset(seed=1)
    action = env.action_space.sample()
    for step in range(1, 1_000_001):
        if any(env.step(action)[2:4]):
            env.reset()
        if step in (100_000, 1_000_000):
            print(f"after {step:,} steps, Python and Myriad hold {resident_mib()} MiB")


if __name__ == "__main__":
    print("| Pitches | `Pitches.step` | `SoccerVectorEnv.step` |\n|---|--:|--:|")
    for count in (1, 16, 256, 1024):
        row(count)
    if "--memory" in sys.argv:
        memory()
