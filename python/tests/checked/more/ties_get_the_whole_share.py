# Expected SARSA 備忘録
from dataclasses import dataclass

import gymnasium as gym
import numpy as np


@dataclass
class Config:
    n_episodes: int = 800
    max_steps: int = 300
    alpha: float = 0.2
    gamma: float = 0.9
    epsilon: float = 0.1


class Agent:
    def __init__(self, n_s: int, n_a: int, cfg: Config) -> None:
        self.cfg = cfg
        self.n_a = n_a
        self.q = np.zeros((n_s, n_a))
        self.rng = np.random.default_rng(2024)

    def act(self, s: int) -> int:
        if self.rng.random() < self.cfg.epsilon:
            return int(self.rng.integers(self.n_a))
        return int(self.rng.choice(np.flatnonzero(self.q[s] == self.q[s].max())))

    def expectation(self, s: int) -> float:
        """次状態の行動価値の期待値"""
        row = self.q[s]
        pi = np.full(self.n_a, self.cfg.epsilon / self.n_a)
        pi[row == row.max()] += 1 - self.cfg.epsilon
        return float(pi @ row)

    def update(self, s: int, a: int, r: float, s_: int, terminated: bool) -> None:
        target = r if terminated else r + self.cfg.gamma * self.expectation(s_)
        self.q[s, a] += self.cfg.alpha * (target - self.q[s, a])


def main() -> None:
    cfg = Config(n_episodes=3000)
    env = gym.make("Taxi-v4")
    agent = Agent(env.observation_space.n, env.action_space.n, cfg)
    history: list[float] = []

    for ep in range(cfg.n_episodes):
        s, _ = env.reset()
        history.append(0.0)
        for _ in range(cfg.max_steps):
            a = agent.act(s)
            s_, r, terminated, truncated, _ = env.step(a)
            agent.update(s, a, r, s_, terminated)
            history[-1] += r
            if terminated or truncated:
                break
            s = s_
        if (ep + 1) % 200 == 0:
            print(f"[{ep + 1:>4}] 直近200回の平均報酬: {np.mean(history[-200:]):.1f}")

    np.save("q_expected_sarsa.npy", agent.q)


if __name__ == "__main__":
    main()
