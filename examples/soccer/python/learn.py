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

CANDIDATES, TRIALS, INPUTS, HIDDEN, OUTPUTS = 64, 8, 7, 16, 3
SPREAD, RATE = 0.1, 0.15


def policy(weights: Array, observations: Array) -> Array:
    """Runs one small network for each pitch, on the ball's direction and distance, and the robot's own motion."""
    distance = np.hypot(observations[:, :1], observations[:, 1:2])
    motion = observations[:, [4, 5, 8]] / [2.5, 2.5, 8]
    inputs = np.hstack([observations[:, :2] / distance, np.tanh(distance), motion, np.ones_like(distance)])
    first, second = np.split(weights.reshape(-1, HIDDEN, INPUTS + OUTPUTS), [INPUTS], axis=2)
    hidden = np.tanh(np.einsum("phi,pi->ph", first, inputs))
    actions: Array = np.tanh(np.einsum("pho,ph->po", second, hidden))
    return actions


def play(env: SoccerVectorEnv, weights: Array, seed: int) -> tuple[Array, Array]:
    """Returns each candidate's mean return, and the share of its trials in which it got the ball."""
    env.reset(seed=seed)
    same_trials = env.state[np.tile(np.arange(TRIALS), CANDIDATES)]  # so that luck favours none
    observations, _ = env.reset(options={"state": same_trials} if len(weights) > 1 else None)
    weights = np.repeat(weights, env.num_envs // len(weights), axis=0)
    returns, arrived, playing = np.zeros(env.num_envs), np.zeros(env.num_envs, bool), np.ones(env.num_envs, bool)
    while playing.any():
        observations, rewards, terminated, truncated, _ = env.step(policy(weights, observations))
        returns += rewards * playing
        arrived |= playing & env.state.has_ball[:, 0]
        playing &= ~(terminated | truncated)
    return returns.reshape(-1, TRIALS).mean(axis=1), arrived.reshape(-1, TRIALS).mean(axis=1)


def report(when: str, env: SoccerVectorEnv, weights: Array) -> None:
    returns, arrived = play(env, weights[None], seed=1_000_000)  # which it never trains on
    print(f"{when}: mean return {returns.mean():.2f}, and the ball is reached in {arrived.mean():.0%} of episodes")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learns to drive to the ball.")
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--record", metavar="FILE", help="record an episode of what it has learned")
    options = parser.parse_args()
    began, random = time.perf_counter(), np.random.default_rng(1)
    env = SoccerVectorEnv(GoToBall(), CANDIDATES * TRIALS)
    weights = random.normal(0, 0.2, HIDDEN * (INPUTS + OUTPUTS))
    report("before", env, weights)
    for generation in range(options.generations):
        nudges = random.normal(size=(CANDIDATES // 2, len(weights)))
        nudges = np.vstack([nudges, -nudges])
        returns, _ = play(env, weights + SPREAD * nudges, seed=generation)
        ranks = returns.argsort().argsort() / (CANDIDATES - 1) - 0.5
        weights += RATE / (SPREAD * CANDIDATES) * ranks @ nudges
    report(f"after {time.perf_counter() - began:.0f} s", env, weights)
    if options.record:
        env.record(options.record)
        observations, _ = env.reset()
        for _ in range(GoToBall.max_steps):
            observations = env.step(policy(weights[None], observations))[0]
    env.close()


if __name__ == "__main__":
    main()
