"""Prints the learning tables of docs/performance.md.

scripts/python run sdk/python/bench.py [--memory]
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from myriad.soccer import Match, Pitches, SoccerEnv, SoccerVectorEnv

# Every robot drives forward at 1 m/s and turns at 3 rad/s. The action asks the environment for the same.
DRIVING_ACTION = np.array([1 / 2.5, 0, 3 / 8, 0, 0], np.float32)
DRIVING_COMMAND = np.array([1, 0, 3, 0, 0, 0], np.float32)


class Driving(Match):
    """Six against six, all of whom are agents, with one tick to a step."""

    ticks_per_step = 1

    def __init__(self) -> None:
        super().__init__(yellow_is_scripted=False)


def steps_per_second(step: Callable[[], object], pitches: int) -> str:
    """Returns the pitch-steps a second of the best of five half seconds, to the nearest thousand."""
    best = 0.0
    for _ in range(5):
        began = time.perf_counter()
        steps = 0
        while (elapsed := time.perf_counter() - began) < 0.5:
            step()
            steps += 1
        best = max(best, steps * pitches / elapsed)
    return f"{round(best, -3):,.0f}"


def print_row(count: int) -> None:
    pitches = Pitches(count, presets=["division-b"])
    pitches.reset()
    env = SoccerVectorEnv(Driving(), count)
    env.reset(seed=1)
    actions = np.tile(DRIVING_ACTION, (count, 12, 1))

    bare_rate = steps_per_second(lambda: pitches.step(DRIVING_COMMAND), count)
    env_rate = steps_per_second(lambda: env.step(actions), count)
    print(f"| {count:,} | {bare_rate} | {env_rate} |")


def resident_mib() -> list[int]:
    """Returns Python's memory and that of its children, on Linux."""
    pages_per_mib = 256
    this_thread = Path("/proc/thread-self")
    children = (this_thread / "children").read_text().split()
    processes = [this_thread, *(Path("/proc", child) for child in children)]
    return [int((process / "statm").read_text().split()[1]) // pages_per_mib for process in processes]


def print_memory() -> None:
    env = SoccerEnv(Driving())
    env.reset(seed=1)
    action = env.action_space.sample()
    for step in range(1, 1_000_001):
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
        if step in (100_000, 1_000_000):
            print(f"after {step:,} steps, Python and Myriad hold {resident_mib()} MiB")


if __name__ == "__main__":
    print("| Pitches | `Pitches.step` | `SoccerVectorEnv.step` |\n|---|--:|--:|")
    for count in (1, 16, 256, 1024):
        print_row(count)
    if "--memory" in sys.argv:
        print_memory()
