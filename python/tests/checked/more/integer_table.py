from abc import ABC, abstractmethod
from dataclasses import dataclass

import gymnasium as gym
import numpy as np


@dataclass
class Config:
    env_id: str = "Taxi-v4"
    episodes: int = 4000
    lr: float = 0.5
    discount: float = 0.95
    eps_start: float = 1.0
    eps_end: float = 0.05
    eps_decay: float = 0.998
    seed: int = 7


class Agent(ABC):
    @abstractmethod
    def act(self, obs): ...

    @abstractmethod
    def observe(self, obs, action, reward, next_obs, terminal): ...

    def end_episode(self):
        pass


class QTable:
    def __init__(self, n_states, n_actions, initial_value=0):
        self._values = np.full((n_states, n_actions), initial_value)

    def __getitem__(self, key):
        return self._values[key]

    def move_towards(self, obs, action, target, step):
        current = self._values[obs, action]
        self._values[obs, action] = current + step * (target - current)


class QLearningAgent(Agent):
    def __init__(self, env, cfg):
        self.cfg = cfg
        self.n_actions = env.action_space.n
        self.table = QTable(env.observation_space.n, self.n_actions)
        self.epsilon = cfg.eps_start
        self.rng = np.random.default_rng(cfg.seed)

    def act(self, obs):
        if self.rng.random() < self.epsilon:
            return int(self.rng.integers(self.n_actions))
        return int(self.table[obs].argmax())

    def observe(self, obs, action, reward, next_obs, terminal):
        future = 0.0 if terminal else self.table[next_obs].max()
        self.table.move_towards(obs, action, reward + self.cfg.discount * future, self.cfg.lr)

    def end_episode(self):
        self.epsilon = max(self.cfg.eps_end, self.epsilon * self.cfg.eps_decay)


class Trainer:
    def __init__(self, env, agent):
        self.env, self.agent, self.history = env, agent, []

    def run_episode(self):
        obs, _ = self.env.reset()
        total, done = 0, False
        while not done:
            action = self.agent.act(obs)
            next_obs, reward, terminated, truncated, _ = self.env.step(action)
            self.agent.observe(obs, action, reward, next_obs, terminated)
            obs, done = next_obs, terminated or truncated
            total += reward
        self.agent.end_episode()
        return total

    def fit(self, episodes):
        for i in range(1, episodes + 1):
            self.history.append(self.run_episode())
            if i % 500 == 0:
                print(f"[{i:5d}] mean return {np.mean(self.history[-500:]):8.2f}")


if __name__ == "__main__":
    config = Config()
    environment = gym.make(config.env_id)
    Trainer(environment, QLearningAgent(environment, config)).fit(config.episodes)
