"""Trains a robot with Stable-Baselines3's PPO, and saves its policy.

pip install ./sdk/python stable-baselines3
python examples/soccer/python/train.py --task GoToBall --out policy.zip
myriad soccer match --preset division-b --blue "python -m myriad.soccer.play policy.zip --task GoToBall"
"""

import argparse

import gymnasium
import numpy as np
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import myriad.soccer  # noqa: F401 - importing it registers the environments

PARALLEL_ENVS = 8
TEST_EPISODES = 50
# Training uses seeds from 0 up, so these episodes are new to the policy.
FIRST_TEST_SEED = 1_000_000


def success_rate(model: PPO, env_id: str) -> float:
    successes = []
    with gymnasium.make(env_id) as env:
        for episode in range(TEST_EPISODES):
            observation, info = env.reset(seed=FIRST_TEST_SEED + episode)
            has_ended = False
            while not has_ended:
                action, _ = model.predict(observation, deterministic=True)
                observation, _, terminated, truncated, info = env.step(action)
                has_ended = terminated or truncated
            successes.append(info["success"])
    return float(np.mean(successes))


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a robot with PPO.")
    parser.add_argument("--task", choices=["GoToBall", "Score"], default="GoToBall")
    parser.add_argument("--steps", type=int, default=200_000, help="train for this many steps")
    parser.add_argument("--out", metavar="FILE", default="policy.zip", help="save the policy here")
    options = parser.parse_args()

    env_id = f"myriad/{options.task}-v0"
    envs = make_vec_env(env_id, n_envs=PARALLEL_ENVS, seed=0)
    model = PPO("MlpPolicy", envs, n_steps=256, batch_size=256, learning_rate=1e-3, gamma=0.95, seed=0, device="cpu")
    print(f"before: {success_rate(model, env_id):.0%} of episodes succeed", flush=True)

    model.learn(options.steps)
    model.save(options.out)
    envs.close()
    print(f"after {model.num_timesteps:,} steps: {success_rate(model, env_id):.0%} of episodes succeed")


if __name__ == "__main__":
    main()
