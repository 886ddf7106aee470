import gc
import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, render_test
from pettingzoo.utils import parallel_to_aec

from myriad.soccer import GoToBall, Match, Pitches, Score, SoccerEnv, SoccerVectorEnv
from myriad.soccer.parallel import SoccerParallelEnv

pytestmark = pytest.mark.filterwarnings("error")
ALONE = {"blue.robots": 1, "yellow.robots": 0}


@pytest.fixture(autouse=True)
def windows_need_no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def rollout(env, steps, seed=0):
    actions = np.random.default_rng(seed).uniform(-1, 1, (steps, *env.action_space.shape)).astype(np.float32)
    return np.array([env.step(action)[0] for action in actions])


@pytest.mark.parametrize("name", ["GoToBall", "Score", "Match"])
def test_gymnasium_accepts_each_task(name):
    with gymnasium.make(f"myriad/{name}-v0") as env:
        check_env(env.unwrapped)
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


def test_pettingzoo_accepts_the_turn_based_form_and_its_pictures():
    def make(render_mode=None):
        task = Match(2, 1, yellow_is_scripted=False)
        task.max_steps = 20
        return parallel_to_aec(SoccerParallelEnv(task, render_mode=render_mode))

    api_test(make(), num_cycles=50)
    render_test(make)


def pixel_at(image, x, y):
    """Division B is 9.6 m long with its margins, so a pixel is a centimetre."""
    return tuple(image[round(len(image) / 2 - 100 * y), round(480 + 100 * x)].tolist())


def test_a_picture_shows_each_thing_in_its_place_and_a_window_shows_that_picture():
    import pygame

    pictured, shown = (SoccerEnv(Match(1, 1), render_mode=mode) for mode in ("rgb_array", "human"))
    start = pictured.state[0]
    start.position[:] = [[-2, 1], [3, -2]]
    start.heading[:] = np.pi / 2
    start.ball_position[:] = [1, 2, 0]
    for env in (pictured, shown):
        env.reset(options={"state": start})

    image = pictured.render()
    assert image.shape == (672, 960, 3) and image.dtype == np.uint8
    assert pixel_at(image, -2, 0.95) == (50, 110, 255)
    assert pixel_at(image, -2, 1.05) == (20, 20, 20)
    assert pixel_at(image, 3.05, -2) == (255, 220, 30)
    assert pixel_at(image, 1, 2) == (255, 130, 20)
    assert min(pixel_at(image, 4.5, 2)) > 150
    assert pixel_at(image, 1, -2) == (24, 110, 52)
    assert np.array_equal(pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1), image)
    shown.close()
    assert not pygame.display.get_init()

    assert len(gymnasium.make_vec("myriad/Score-v0", 2, render_mode="rgb_array").render()) == 2
    assert gymnasium.make("myriad/Score-v0", render_mode=None).unwrapped.render() is None
    with pytest.raises(ValueError, match="want None"):
        SoccerEnv(Score(), render_mode="ansi")


@pytest.mark.parametrize(
    "make",
    [
        lambda **options: gymnasium.make("myriad/Score-v0", **options),
        lambda **options: gymnasium.make_vec("myriad/Score-v0", 3, **options),
    ],
)
def test_a_pickled_environment_has_the_same_options(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("field.conf").write_text("ball.roll = 0.1\n")
    env = make(settings_file="field.conf", presets=["division-b", "realistic"], settings={"blue.max_speed": 0.3})
    monkeypatch.chdir("/")
    copied = pickle.loads(pickle.dumps(env))
    for each in (env, copied):
        each.reset(seed=4)
    assert np.array_equal(rollout(env, 30), rollout(copied, 30))


def test_a_parallel_environment_and_a_state_can_be_pickled():
    env = pickle.loads(pickle.dumps(SoccerParallelEnv(Match(2, 1))))
    start = pickle.loads(pickle.dumps(env.truth[0]))
    start.position[0, 0] = [1, 2]
    env.reset(options={"state": start})
    assert env.agents == ["blue_0", "blue_1"] and env.truth.position[0, 0].tolist() == [1, 2]


def episode_length(env):
    env.reset(seed=1)
    steps = 1
    while not np.any(env.step(np.zeros(env.action_space.shape, np.float32))[3]):
        steps += 1
    return steps


def test_the_step_limit_is_stated_and_can_be_changed():
    name = "myriad/GoToBall-v0"
    longer = GoToBall()
    longer.max_steps = 150
    assert gymnasium.spec(name).max_episode_steps == episode_length(gymnasium.make(name)) == 120
    assert episode_length(gymnasium.make(name, max_episode_steps=10)) == 10
    assert episode_length(gymnasium.make(name, task=longer, max_episode_steps=150)) == 150
    assert episode_length(gymnasium.make_vec(name, 2, max_episode_steps=10)) == 10
    assert episode_length(gymnasium.make_vec(name, 2, max_episode_steps=130)) == 130
    assert episode_length(gymnasium.make_vec(name, 2, task=longer)) == 150


@pytest.mark.parametrize(
    ("presets", "division"), [(None, "B"), (["realistic"], "B"), ("friendly", "B"), (["division-a", "realistic"], "A")]
)
def test_only_a_division_changes_the_division(presets, division):
    task = Score()
    SoccerEnv(task, presets=presets)
    assert task.settings["game.division"] == division


def test_a_relative_path_to_the_program_works_for_recordings(tmp_path, monkeypatch):
    (tmp_path / "myriad").symlink_to(os.environ["MYRIAD"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MYRIAD", "./myriad")
    Path("field.conf").write_text("ball.roll = 0.1\n")
    pitches = Pitches(1, settings_file="field.conf")
    pitches.reset(recorded=True)
    pitches.step(0)
    pitches.write_recording("episode.mcap")
    assert Path("episode.mcap").stat().st_size > 0
    with pytest.raises(ValueError, match="which is an input"):
        pitches.write_recording(tmp_path / "field.conf")


def test_info_has_the_success_the_score_and_the_events():
    envs = SoccerVectorEnv(Match(1, 0), 3)
    start = envs.state[:]
    start.ball_position[:, :2] = [[4.45, 0], [-4.45, 0], [4.45, 2]]
    start.ball_velocity[:, 0] = [3, -3, 3]
    envs.reset(options={"state": start})
    info = envs.step(np.zeros((3, 5)))[4]
    assert info["success"].tolist() == [True, False, False]
    assert info["score"].tolist() == [[1, 0], [0, 1], [0, 0]]
    assert info["events"]["out"].tolist() == [False, False, True]
    assert not envs.step(np.zeros((3, 5)))[4]["score"].any()
    assert len(gymnasium.wrappers.vector.DictInfoToList(envs).reset()[1]) == 3

    env = SoccerEnv(GoToBall())
    start = env.state[0]
    start.position[:] = [-0.2, 0]
    start.heading[:] = 0
    assert env.reset(options={"state": start})[1]["success"] is False
    terminated = False
    while not terminated:
        _, _, terminated, _, info = env.step(np.array([0.2, 0, 0]))
    assert info["success"] is info["is_success"] is True


def test_a_command_has_its_units():
    pitches = Pitches(2, settings=ALONE)
    start = pitches.kickoff(2)
    start.position[:, 0] = 0
    start.heading[:] = np.pi / 2
    start.ball_position[:, 1] = [0.1025, 3]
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
        start.ball_position[:, :2] = place
        start.ball_velocity[:, 0] = np.sign(place[0]) * 3
        env.reset(options={"state": start})
        _, rewards, terminated, _, infos = env.step(dict.fromkeys(env.agents, np.zeros(5)))
        assert rewards == {"blue_0": blue, "yellow_0": -blue}
        assert [infos[agent]["success"] for agent in ("blue_0", "yellow_0")] == [blue > 0, blue < 0]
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
    start.position[:, 0] = 0
    start.ball_position[:] = [3.2, 0.4, 0]
    start.ball_velocity[:] = [[1.6, 0, 0], [8, 0, 0]]
    env.reset(options={"state": start})
    goals = np.zeros(2, bool)
    saves = np.zeros(2, bool)
    for _ in range(40):
        env.step(np.zeros((2, 5)))
        goals |= env.state.scored[:, 0]
        saves |= env.state.touched[:, 1]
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
    faults = [
        {"vision.delay": 100},
        {"noise.on": True, "noise.x": 5},
        {"noise.vanishing": True, "noise.ball_vanishes": 0.3},
    ]
    start = pitches.kickoff(1)
    start.ball_velocity[:, 0] = 2
    pitches.reset(start, seeds=np.arange(3000), settings=faults * 1000)
    earlier = pitches.step(0, ticks=10).ball_position[0, 0]
    now = pitches.step(0, ticks=6).ball_position[0, 0]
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
    path = tmp_path / "an episode.mcap"
    ends = []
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
    before = pitches.reset()[:]
    lost = pitches.kickoff(2)
    lost.position[0] = 1
    lost.ball_position[1] = np.nan
    with pytest.raises(ValueError, match="pitch 1: the ball's distance from the centre is NaN"):
        pitches.reset(lost)
    with pytest.raises(ValueError, match="pitch 1, robot 0: its command holds NaN"):
        pitches.step([[[1] * 6], [[np.nan] * 6]])
    assert np.array_equal(pitches.step(0, ticks=0).position, before.position)
    pitches._connection.process.kill()
    with pytest.raises(RuntimeError, match="Myriad has stopped"):
        pitches.step(0)


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_memory_stays_flat_and_no_process_is_left():
    env = SoccerVectorEnv(GoToBall(), 250)
    env.reset(seed=1)
    pids = [os.getpid(), env._episodes.pitches._connection.process.pid]
    actions = env.action_space.sample()
    sizes = []
    for _ in range(5):
        for step in range(1000):
            env.step(actions)
            if step % 100 == 0:
                env.save()
        sizes.append(sum(map(resident_bytes, pids)))
    assert sizes[-1] < 1.3 * sizes[0]
    del env
    gc.collect()
    assert not Path(f"/proc/{pids[1]}").exists()


def test_the_example_learns(tmp_path):
    example = Path(__file__).parents[3] / "examples/soccer/python/learn.py"
    text = subprocess.check_output([sys.executable, example, "--generations=25", "--record=a.mcap"], cwd=tmp_path)
    before, after = map(int, re.findall(rb"(\d+)% of", text))
    assert before < 10 and after > 80 and (tmp_path / "a.mcap").exists()
