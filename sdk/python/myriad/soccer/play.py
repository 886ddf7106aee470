"""Plays a trained policy as a team, over the league's protocols.

    myriad soccer match --preset division-b --blue "python -m myriad.soccer.play policy.zip --task Score"

`myriad soccer match` tells it its colour and its ports. Give it the task and the settings that it was trained with.
"""

from __future__ import annotations

import argparse
import contextlib
import importlib
import os
import runpy
import sys
from pathlib import Path
from typing import Any

from ._episodes import Episodes
from ._league import Address, LockStepLink, RealTimeLink
from ._tasks import GoToBall, Match, Score, Task
from ._team import Policy, Team

__all__: list[str] = []

BUILT_IN_TASKS: dict[str, type[Task]] = {task.__name__: task for task in (GoToBall, Score, Match)}
USUAL_PORTS = {"blue": 10301, "yellow": 10302}


def load_name(reference: str) -> Any:
    """Returns the object that FILE.py:NAME names. The file may import its neighbours."""
    path, _, name = reference.rpartition(":")
    if not path.endswith(".py"):
        raise ValueError(f"got {reference!r}, want FILE.py:NAME")
    sys.path.insert(0, str(Path(path).absolute().parent))
    names = runpy.run_path(path)
    if name not in names:
        raise ValueError(f"{path} defines no {name!r}")
    return names[name]


def load_policy(reference: str, algorithm: str) -> Policy:
    """Loads a Stable-Baselines3 model, or a function from an observation to an action."""
    if not reference.endswith(".zip"):
        function: Policy = load_name(reference)
        return function
    if not Path(reference).is_file():
        raise ValueError(f"there is no file {reference}")
    model = getattr(importlib.import_module("stable_baselines3"), algorithm).load(reference, device="cpu")
    return lambda observation: model.predict(observation, deterministic=True)[0]


def load_task(reference: str, robots: list[int]) -> Task:
    """Returns a task in which only blue's robots are agents, since the other team plays for itself."""
    if reference not in BUILT_IN_TASKS and ":" not in reference:
        raise ValueError(f"--task: got {reference!r}, want {', '.join(BUILT_IN_TASKS)} or FILE.py:NAME")
    found = BUILT_IN_TASKS.get(reference) or load_name(reference)
    is_sized = isinstance(found, type) and issubclass(found, Match)
    if robots and not is_sized:
        raise ValueError("--robots goes with Match, or with a subclass of it")
    task: Task = found(*robots) if isinstance(found, type) else found
    task.yellow_is_scripted = True
    return task


def address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return host or "127.0.0.1", int(port)


def assignment(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name, value


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m myriad.soccer.play", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("policy", help="a Stable-Baselines3 FILE.zip, or FILE.py:NAME of a function")
    parser.add_argument("--algorithm", default="PPO", choices=["A2C", "DDPG", "PPO", "SAC", "TD3"], help="of the zip")

    training = parser.add_argument_group("as in training")
    training.add_argument("--task", default="Match", help="GoToBall, Score, Match (the default) or FILE.py:NAME")
    training.add_argument("--robots", type=int, nargs=2, default=[], metavar=("OURS", "THEIRS"), help="for Match")
    training.add_argument("--settings", metavar="FILE")
    training.add_argument("--preset", action="append", metavar="NAME")
    training.add_argument("--set", type=assignment, action="append", default=[], metavar="NAME=VALUE")

    told = os.environ.get
    network = parser.add_argument_group("which myriad soccer match supplies")
    network.add_argument("--team", choices=USUAL_PORTS, default=told("MYRIAD_TEAM", "blue"))
    network.add_argument("--port", type=address, default=told("MYRIAD_PORT"), metavar="[HOST:]PORT")
    network.add_argument(
        "--vision", type=address, default=told("MYRIAD_VISION", "224.5.23.2:10020"), metavar="HOST:PORT"
    )
    network.add_argument(
        "--referee", type=address, default=told("MYRIAD_REFEREE", "224.5.23.1:10003"), metavar="HOST:PORT"
    )
    network.add_argument("--lockstep", action="store_true", default=told("MYRIAD_LOCKSTEP") == "true")
    return parser


def check_division(task: Task) -> None:
    """Refuses a match on another field than the task's, where the policy would aim at the wrong place."""
    ours = task.settings["game.division"]
    theirs = os.environ.get("MYRIAD_DIVISION", ours)
    if theirs != ours:
        raise ValueError(
            f"the match is in Division {theirs}, and the policy's settings are for Division {ours}; "
            f"give the match --preset division-{ours.lower()}, or this command --preset division-{theirs.lower()}"
        )


def play(options: argparse.Namespace) -> None:
    """Plays until the simulator ends a lock-step connection, or until the process is stopped."""
    task = load_task(options.task, options.robots)
    policy = load_policy(options.policy, options.algorithm)
    # The episodes are never stepped. They give the task its settings, and turn actions into commands.
    episodes = Episodes(task, 1, settings=dict(options.set), presets=options.preset, settings_file=options.settings)
    episodes.close()
    check_division(task)
    team = Team(policy, episodes, options.team)

    simulator = options.port or ("127.0.0.1", USUAL_PORTS[options.team])
    link = LockStepLink(simulator) if options.lockstep else RealTimeLink(simulator, options.vision, options.referee)
    while news := link.exchange(team.control(), 1 / episodes.steps_per_second):
        team.update(news)


def main() -> None:
    parser = make_parser()
    options = parser.parse_args()
    try:
        with contextlib.suppress(KeyboardInterrupt):
            play(options)
    except (ImportError, OSError, ValueError) as error:
        parser.exit(2, f"error: {error}\n")


if __name__ == "__main__":
    main()
