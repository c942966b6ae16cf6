"""Exact solution of the tabular HiLo game; used as the upper line in the learning-curve figure."""
import json
import logging
from dataclasses import dataclass, asdict

import gymnasium as gym
import numpy as np

logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
log = logging.getLogger("vi")


@dataclass
class Config:
    env_id: str = "hilo_lab:HiLoTabular-v0"
    gamma: float = 0.99
    theta: float = 1e-8
    max_sweeps: int = 500
    eval_episodes: int = 200


def solve(model, n_states, n_actions, cfg):
    V = np.zeros(n_states)
    for sweep in range(cfg.max_sweeps):
        residual = 0.0
        for s in reversed(range(n_states)):
            candidates = []
            for a in range(n_actions):
                q = 0.0
                for p, s_next, r, done in model[s][a]:
                    q += p * (r + cfg.gamma * V[s_next] * (1 - done))
                    candidates.append(q)
            best = max(candidates)
            residual = max(residual, abs(best - V[s]))
            V[s] = best
        log.info("sweep %d residual %.3e", sweep, residual)
        if residual < cfg.theta:
            break
    return V


def greedy(model, V, n_actions, gamma):
    pi = np.zeros(len(V), dtype=int)
    for s in range(len(V)):
        pi[s] = np.argmax([sum(p * (r + gamma * V[s2] * (1 - d)) for p, s2, r, d in model[s][a])
                           for a in range(n_actions)])
    return pi


def rollout(env, pi, seed):
    s, _ = env.reset(seed=seed)
    total, over = 0.0, False
    while not over:
        s, r, term, trunc, _ = env.step(int(pi[s]))
        total += r
        over = term or trunc
    return total


def main(cfg):
    env = gym.make(cfg.env_id)
    model = env.unwrapped.P
    V = solve(model, env.observation_space.n, env.action_space.n, cfg)
    pi = greedy(model, V, env.action_space.n, cfg.gamma)
    scores = [rollout(env, pi, k) for k in range(cfg.eval_episodes)]
    print(json.dumps({**asdict(cfg), "mean": float(np.mean(scores)), "std": float(np.std(scores))}, indent=2))


if __name__ == "__main__":
    main(Config())
