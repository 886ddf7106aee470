import gc
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from myriad.soccer import GoToBall, Match, Pitches, Score, SoccerEnv, SoccerVectorEnv
from myriad.soccer.parallel import SoccerParallelEnv

pytestmark = pytest.mark.filterwarnings("error")
ALONE = {"blue.robots": 1, "yellow.robots": 0}


def rollout(env, steps, seed=0):
    actions = np.random.default_rng(seed).uniform(-1, 1, (steps, *env.action_space.shape)).astype(np.float32)
    return np.array([env.step(action)[0] for action in actions])


@pytest.mark.parametrize("name", ["GoToBall", "Score", "Match"])
def test_gymnasium_accepts_each_task(name):
    with gymnasium.make(f"myriad/{name}-v0") as env:
        check_env(env.unwrapped, skip_render_check=True)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(f"myriad/{name}-v0", 3))
    assert envs.reset(seed=1)[0] in envs.observation_space
    assert envs.step(envs.action_space.sample())[0] in envs.observation_space


@pytest.mark.parametrize("is_scripted", [False, True])
def test_pettingzoo_accepts_a_match(is_scripted):
    def make():
        return SoccerParallelEnv(Match(3, 2, is_scripted))

    parallel_api_test(make(), num_cycles=1300)
    parallel_seed_test(make, num_cycles=50)
    assert len(make().possible_agents) == (3 if is_scripted else 5)


def test_a_command_has_its_units():
    pitches = Pitches(2, settings=ALONE)
    start = pitches.kickoff(2)
    start.position[:, 0], start.heading[:], start.ball_position[:, 1] = 0, np.pi / 2, [0.1025, 3]
    pitches.reset(start)
    state = pitches.step([[[0, 0, 0, 4, np.pi / 6, 0]], [[1, 0.5, 0, 0, 0, 0]]], ticks=20)
    assert state.kicked.tolist() == state.touched.tolist() == [[True], [False]]
    assert state.ball_velocity[0] == pytest.approx([0, 4 * np.cos(np.pi / 6), 2 - 9.81 / 3], abs=1e-3)
    assert state.velocity[1, 0] == pytest.approx([-0.5, 1], abs=5e-3)


def test_goals_and_outs_end_episodes_and_pay_each_team():
    env = SoccerParallelEnv(Match(1, 1, yellow_is_scripted=False))
    for place, blue, is_out in [([4.45, 0], 1, False), ([-4.45, 0], -1, False), ([4.45, 2], 0, True)]:
        env.reset()
        start = env.truth[0]
        start.ball_position[:, :2], start.ball_velocity[:, 0] = place, np.sign(place[0]) * 3
        env.reset(options={"state": start})
        _, rewards, terminated, _, _ = env.step(dict.fromkeys(env.agents, np.zeros(5)))
        assert rewards == {"blue_0": blue, "yellow_0": -blue}
        assert all(terminated.values()) and env.agents == [] and env.truth.out[0] == is_out


def test_mirrored_teams_see_the_same():
    env = SoccerParallelEnv(Match(2, 2, yellow_is_scripted=False))
    start = env.truth[0]
    start.position[:] = [[-1, 1], [-2, 0.5], [1, -1], [2, -0.5]]
    seen, _ = env.reset(options={"state": start})
    assert seen["blue_0"] == pytest.approx(seen["yellow_0"], abs=1e-5)
    assert seen["blue_0"][[0, 1, 6, 7, 8, 9]] == pytest.approx([1, -1, 5.5, -1, -1, -0.5])


def test_the_keeper_saves_a_slow_shot_and_not_a_hard_one_into_the_corner():
    env = SoccerVectorEnv(Score(), 2)
    env.reset(seed=1)
    start = env.state[:]
    start.position[:, 0], start.ball_position[:], start.ball_velocity[:] = 0, [3.2, 0.4, 0], [[1.6, 0, 0], [8, 0, 0]]
    env.reset(options={"state": start})
    goals, saves = np.zeros(2, bool), np.zeros(2, bool)
    for _ in range(40):
        env.step(np.zeros((2, 5)))
        goals, saves = goals | env.state.scored[:, 0], saves | env.state.touched[:, 1]
    assert goals.tolist() == [False, True] and saves[0]


class Varied(Match):
    max_steps = 25

    def physics(self, random):
        return {"ball.roll": random.uniform(0.2, 2), "blue.forward_gain": random.uniform(0.8, 1), "radio.delay": 40}


def test_a_run_is_the_same_at_any_thread_count_and_after_a_restore():
    runs = []
    for threads in (1, 3):
        env = SoccerVectorEnv(Varied(2, 2), 40, presets=["division-b", "realistic"], threads=threads)
        env.reset(seed=7)
        there = rollout(env, 10)[-1]
        snapshot = env.save()
        for _ in range(3):
            runs.append(rollout(env, 40))
            assert np.array_equal(env.restore(snapshot), there)
    assert all(np.array_equal(run, runs[0]) for run in runs)
    assert not np.array_equal(runs[0][:, 0], runs[0][:, 1])


def test_each_pitch_has_physics_of_its_own():
    pitches = Pitches(2, settings=ALONE)
    start = pitches.kickoff(1)
    start.ball_velocity[:, 0] = 2
    pitches.reset(start, settings=[{"ball.roll": 0.25}, {"ball.roll": 1}])
    assert pitches.step(0, ticks=60).ball_velocity[:, 0] == pytest.approx([1.75, 1])


def test_vision_is_late_noisy_and_at_times_stale():
    pitches = Pitches(3000, settings=ALONE)
    faults = [{"vision.delay": 100}, {"noise.on": True, "noise.x": 5}, {"noise.vanishing": True}]
    faults[2]["noise.ball_vanishes"] = 0.3
    start = pitches.kickoff(1)
    start.ball_velocity[:, 0] = 2
    pitches.reset(start, seeds=np.arange(3000), settings=faults * 1000)
    earlier, now = pitches.step(0, ticks=10).ball_position[0, 0], pitches.step(0, ticks=6).ball_position[0, 0]
    late, noisy, stale = pitches.seen.ball_position[:, 0].reshape(-1, 3).T
    assert np.all(late == earlier)
    assert (noisy.mean(), noisy.std()) == pytest.approx((now, 0.005), abs=5e-4)
    assert np.mean(stale < now) == pytest.approx(0.3, abs=0.05)


def test_an_episode_ends_and_the_next_step_begins_another():
    env = SoccerVectorEnv(Varied(1, 0), 2)
    env.reset(seed=1)
    steps = [env.step(np.ones((2, 5)) * [0, 0.3, 0, 0, 0]) for _ in range(52)]
    assert [i for i, step in enumerate(steps) if step[3][0]] == [24, 50]
    assert not env.state.velocity.any()


def test_a_recording_repeats_the_episode_to_the_bit(tmp_path):
    path, ends = tmp_path / "an episode.mcap", []
    for is_recorded in (False, True):
        env = SoccerVectorEnv(Varied(3, 3), 2, presets=["division-b", "realistic"])
        if is_recorded:
            env.record(path, pitch=1)
        env.reset(seed=3)
        rollout(env, 25)
        ends.append(env.state.position[1])
    replay = subprocess.check_output([os.environ["MYRIAD"], "replay", path, "--checkpoint-every", "1000"])
    result = json.loads(replay)
    assert result["verified"] and result["ticks"] == 75
    replayed = np.array([robot["position"] for robot in result["checkpoints"][-1]["robots"]], np.float32)
    assert np.array_equal(replayed, ends[1]) and np.array_equal(ends[0], ends[1])


def test_bad_input_is_named_and_changes_nothing():
    with pytest.raises(ValueError, match=r'did you mean "ball\.roll"'):
        SoccerEnv(GoToBall(), settings={"ball.rol": 1})
    pitches = Pitches(2, settings=ALONE)
    with pytest.raises(ValueError, match="pitch 0 has not been reset"):
        pitches.step(0)
    before, lost = pitches.reset()[:], pitches.kickoff(2)
    lost.position[0], lost.ball_position[1] = 1, np.nan
    with pytest.raises(ValueError, match="pitch 1: the ball's distance from the centre is NaN"):
        pitches.reset(lost)
    with pytest.raises(ValueError, match="pitch 1, robot 0: its command holds NaN"):
        pitches.step([[[1] * 6], [[np.nan] * 6]])
    assert np.array_equal(pitches.step(0, ticks=0).position, before.position)
    pitches._process.kill()
    with pytest.raises(RuntimeError, match="Myriad has stopped"):
        pitches.step(0)


def resident(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_memory_stays_flat_and_no_process_is_left():
    env = SoccerVectorEnv(GoToBall(), 250)
    env.reset(seed=1)
    pids, actions, sizes = [os.getpid(), env._episodes.pitches._process.pid], env.action_space.sample(), []
    for _ in range(5):
        for step in range(1000):
            env.step(actions)
            if step % 100 == 0:
                env.save()
        sizes.append(sum(map(resident, pids)))
    assert sizes[-1] < 1.3 * sizes[0]
    del env
    gc.collect()
    assert not Path(f"/proc/{pids[1]}").exists()


def test_the_example_learns(tmp_path):
    example = Path(__file__).parents[3] / "examples/soccer/python/learn.py"
    text = subprocess.check_output([sys.executable, example, "--generations=25", "--record=a.mcap"], cwd=tmp_path)
    before, after = map(int, re.findall(rb"(\d+)% of", text))
    assert before < 10 and after > 80 and (tmp_path / "a.mcap").exists()
