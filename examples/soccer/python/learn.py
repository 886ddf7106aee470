"""Learns to drive to the ball, by an evolution strategy: each pitch tries another set of weights.

pip install ./sdk/python
python examples/soccer/python/learn.py --record learned.mcap
myriad replay learned.mcap
"""

import argparse
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from myriad.soccer import GoToBall, SoccerVectorEnv

Array = NDArray[Any]

# Each generation tries this many sets of weights, each on the same trials.
CANDIDATES = 64
TRIALS = 8
# These are the sizes of the network's layers.
INPUTS = 7
HIDDEN = 16
OUTPUTS = 3
# A candidate's weights differ from the current ones by this standard deviation.
NOISE_SCALE = 0.1
LEARNING_RATE = 0.15
# Training uses seeds from 0 up, so these episodes are new to the policy.
TEST_SEED = 1_000_000


def policy(weights: Array, observations: Array) -> Array:
    """Runs one small network for each pitch, on the ball's direction and distance, and the robot's own motion."""
    ball = observations[:, :2]
    distance = np.hypot(ball[:, :1], ball[:, 1:])
    # Columns 4, 5 and 8 are the robot's forward, left and angular velocity.
    motion = observations[:, [4, 5, 8]] / [2.5, 2.5, 8]
    bias = np.ones_like(distance)
    inputs = np.hstack([ball / distance, np.tanh(distance), motion, bias])

    input_weights, output_weights = np.split(weights.reshape(-1, HIDDEN, INPUTS + OUTPUTS), [INPUTS], axis=2)
    hidden = np.tanh(np.einsum("phi,pi->ph", input_weights, inputs))
    actions: Array = np.tanh(np.einsum("pho,ph->po", output_weights, hidden))
    return actions


def play(env: SoccerVectorEnv, weights: Array, seed: int) -> tuple[Array, Array]:
    """Returns each candidate's mean return, and the share of its trials in which it got the ball."""
    env.reset(seed=seed)
    # All candidates begin from the same states, so that luck favours none.
    same_trials = env.state[np.tile(np.arange(TRIALS), CANDIDATES)]
    observations, _ = env.reset(options={"state": same_trials} if len(weights) > 1 else None)
    weights = np.repeat(weights, env.num_envs // len(weights), axis=0)

    returns = np.zeros(env.num_envs)
    arrived = np.zeros(env.num_envs, bool)
    playing = np.ones(env.num_envs, bool)
    while playing.any():
        observations, rewards, terminated, truncated, info = env.step(policy(weights, observations))
        returns += rewards * playing
        arrived |= playing & info["success"]
        playing &= ~(terminated | truncated)
    return returns.reshape(-1, TRIALS).mean(axis=1), arrived.reshape(-1, TRIALS).mean(axis=1)


def report(when: str, env: SoccerVectorEnv, weights: Array) -> None:
    returns, arrived = play(env, weights[None], seed=TEST_SEED)
    print(f"{when}: mean return {returns.mean():.2f}, and the ball is reached in {arrived.mean():.0%} of episodes")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns to drive to the ball.")
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--record", metavar="FILE", help="record an episode of what it has learned")
    options = parser.parse_args()

    began = time.perf_counter()
    random = np.random.default_rng(1)
    env = SoccerVectorEnv(GoToBall(), CANDIDATES * TRIALS)
    weights = random.normal(0, 0.2, HIDDEN * (INPUTS + OUTPUTS))
    report("before", env, weights)

    for generation in range(options.generations):
        # Each perturbation is tried with both signs, and the weights move towards those that rank high.
        perturbations = random.normal(size=(CANDIDATES // 2, len(weights)))
        perturbations = np.vstack([perturbations, -perturbations])
        returns, _ = play(env, weights + NOISE_SCALE * perturbations, seed=generation)
        ranks = returns.argsort().argsort() / (CANDIDATES - 1) - 0.5
        weights += LEARNING_RATE / (NOISE_SCALE * CANDIDATES) * ranks @ perturbations
    report(f"after {time.perf_counter() - began:.0f} s", env, weights)

    if options.record:
        env.record(options.record)
        observations, _ = env.reset()
        for _ in range(GoToBall.max_steps):
            observations = env.step(policy(weights[None], observations))[0]
    env.close()


if __name__ == "__main__":
    main()
