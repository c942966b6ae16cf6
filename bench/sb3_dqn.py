"""Stable-Baselines3's DQN on HiLo-v0, set up as hilo-lab's own dqn is."""

import time

import torch
from stable_baselines3 import DQN
from stable_baselines3.common.env_util import make_vec_env

import hilo_lab as hilo

LIMIT_SECONDS = 300
STEPS_BETWEEN_GRADES = 10_240


def seconds_to_reach(target: float) -> float:
    """Training time until the greedy policy earns the target, or the limit if it never does."""
    torch.set_num_threads(1)
    model = DQN(
        "MlpPolicy",
        make_vec_env(lambda: hilo.HiLoEnv(observe="features"), n_envs=32, seed=0),
        gamma=0.0,
        learning_rate=1e-3,
        batch_size=256,
        train_freq=2,
        learning_starts=1_000,
        exploration_initial_eps=1.0,
        exploration_final_eps=1.0,
        policy_kwargs={"net_arch": [64, 64]},
        device="cpu",
        seed=0,
    )
    seconds, best = 0.0, float("-inf")
    while seconds < LIMIT_SECONDS and best < target:
        started = time.perf_counter()
        model.learn(STEPS_BETWEEN_GRADES, reset_num_timesteps=False)
        seconds += time.perf_counter() - started
        grade = hilo.evaluate(
            lambda obs: model.predict(obs, deterministic=True)[0], observe="features"
        )
        best = max(best, grade.agent.per_episode)
    print(
        f"The peer's best was {best:.2f}, after {model.num_timesteps:,} hands in {seconds:.0f} s."
    )
    return seconds
