import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from myriad.soccer import Match, Pitches
from myriad.soccer._episodes import Episodes
from myriad.soccer._league import LockStepLink
from myriad.soccer._team import Team

POLICY = Path(__file__).parents[3] / "examples/soccer/python/policy.py"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.mark.parametrize("color", ["blue", "yellow"])
def test_a_team_of_either_colour_observes_what_it_would_in_training(color):
    action = np.array([[0.3, 0.1, 0.05, -1, -1], [0.1, -0.2, -0.1, -1, -1]], np.float32)
    observed = []

    def policy(observation):
        observed.append(observation)
        return action

    episodes = Episodes(Match(2, 2), 1)
    team = Team(policy, episodes, color)
    flags = f"-t --preset division-b --set blue.robots=2 --set yellow.robots=2 --lockstep {color}"
    flags += f" --blue-port 0 --yellow-port 0 --sim-port 0 --legacy-port 0 --vision 127.0.0.1:{free_port()}"
    with subprocess.Popen([os.environ["MYRIAD"], "soccer", *flags.split()], stderr=subprocess.PIPE, text=True) as run:
        try:
            ready = next(line for line in run.stderr if line.startswith("READY"))
            ports = dict(word.split("=") for word in ready.split()[1:])
            link = LockStepLink(("127.0.0.1", int(ports[color])))
            team.update(link.exchange(b"", 0))
            for _ in range(20):
                team.update(link.exchange(team.control(), 3 / 60))
        finally:
            run.kill()

    pitches = Pitches(1, presets=["division-b"], settings={"blue.robots": 2, "yellow.robots": 2})
    start = pitches.kickoff(1)
    if color == "yellow":
        # The two formations are mirror images, so from yellow's side left and right are exchanged.
        start.position[..., 1] *= -1
    pitches.reset(start)
    expected = []
    for _ in range(20):
        expected.append(episodes.task.observe(pitches.seen)[0])
        pitches.step(episodes.commands(action, pitches.seen), ticks=3)

    # A velocity from two frames is half a tick late, which shows only while the robots speed up.
    assert np.array(observed[:1] + observed[8:]) == pytest.approx(np.array(expected[:1] + expected[8:]), abs=0.01)
    assert np.abs(expected[-1] - expected[0]).max() > 0.5


def play_match(color, team_flags, match_flags):
    team = f'"{sys.executable}" -m myriad.soccer.play "{POLICY}:shoot" {team_flags}'
    command = [os.environ["MYRIAD"], "soccer", "match", "-t", "--json", "--free-ports", "--preset=division-b"]
    command += [f"--{color}={team}", "--placement=none", *match_flags.split()]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize(("color", "opponent"), [("blue", "yellow"), ("yellow", "blue")])
def test_a_policy_scores_in_a_refereed_match(color, opponent):
    flags = f"--lockstep=any --half=20s --set={color}.robots=1 --set={opponent}.robots=0"
    result = play_match(color, "--task Match --robots 1 0", flags)
    assert result["stage"] == "POST_GAME"
    assert result[f"{color}_goals"] >= 2 and result[f"{opponent}_goals"] == 0


def test_a_policy_plays_in_real_time_over_udp():
    result = play_match(
        "blue", "--task Score", "--half=4s --break=0.1s --speed=3 --set=blue.robots=1 --set=yellow.robots=0"
    )
    assert result["stage"] == "POST_GAME" and result["blue_shots"] >= 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.zip"], "there is no file missing.zip"),
        ([f"{POLICY}:pass_back"], "defines no 'pass_back'"),
        ([f"{POLICY}:shoot", "--task", "Scor"], "want GoToBall, Score, Match"),
        ([f"{POLICY}:shoot", "--set", "ball.rol=1"], 'did you mean "ball.roll"'),
        ([f"{POLICY}:shoot", "--preset", "division-a"], "the match is in Division B"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    command = [sys.executable, "-m", "myriad.soccer.play", "--lockstep", f"--port={free_port()}", *arguments]
    environment = {**os.environ, "MYRIAD_DIVISION": "B"}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert run.returncode == 2 and message in run.stderr
