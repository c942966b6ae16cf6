"""Stable-Baselines3's DQN on HiLo-v0, with the advantages that hilo-lab's own dqn has."""

import time

import gymnasium as gym
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import DQN
from stable_baselines3.common.env_util import make_vec_env

import hilo_lab as hilo

LIMIT_SECONDS = 60
STEPS_BETWEEN_GRADES = 2_560
# The shares of lower, equal and higher cards in a fresh deck, by shown card.
FRESH = np.array([[card, 1, 12 - card] for card in range(13)], dtype=np.float32) / 13


def centred(features: NDArray[np.float32]) -> NDArray[np.float32]:
    """The inputs that hilo-lab's networks get."""
    inputs = features.copy()
    inputs[..., 13:16] = 4 * (features[..., 13:16] - features[..., :13] @ FRESH)
    return inputs


def make_env() -> gym.Env:
    space = gym.spaces.Box(-4, 4, (17,), np.float32)
    env = gym.wrappers.TransformObservation(hilo.HiLoEnv(observe="features"), centred, space)
    # The peer's Huber loss is a squared one only for errors below 1. Beyond that it would
    # undervalue long odds, and never reach the target.
    return gym.wrappers.TransformReward(env, lambda reward: reward / 14)


def seconds_to_reach(target: float, seed: int) -> float:
    """Training time until the greedy policy earns the target, or the limit if it never does."""
    torch.set_num_threads(1)
    model = DQN(
        "MlpPolicy",
        make_vec_env(make_env, n_envs=32, seed=seed),
        gamma=0.0,
        learning_rate=1e-3,
        batch_size=256,
        train_freq=4,
        learning_starts=1_000,
        exploration_initial_eps=1.0,
        exploration_final_eps=1.0,
        policy_kwargs={"net_arch": [64, 64]},
        device="cpu",
        seed=seed,
    )

    def policy(features: NDArray[np.float32]) -> NDArray[np.int64]:
        return model.predict(centred(features), deterministic=True)[0]

    seconds, best = 0.0, float("-inf")
    while seconds < LIMIT_SECONDS and best < target:
        started = time.perf_counter()
        model.learn(STEPS_BETWEEN_GRADES, reset_num_timesteps=False)
        seconds += time.perf_counter() - started
        best = max(best, hilo.evaluate(policy, observe="features").agent.per_episode)
    print(f"The peer's best was {best:.2f}, after {model.num_timesteps:,} hands.")
    return seconds
