# Q: How do I get the state values of a fixed blackjack strategy with TD(0)?
# EDIT: switched to a step size that shrinks with the visit count, as suggested in the comments
from collections import Counter, defaultdict

import gymnasium as gym
import pandas as pd


def strategy(obs):
    return 1 if obs[0] < 18 else 0


def td_zero(env, policy, n_episodes, discount=1.0):
    V = defaultdict(float)
    visits = Counter()
    for _ in range(n_episodes):
        obs, _ = env.reset()
        done = False
        while not done:
            nxt, reward, terminated, truncated, _ = env.step(policy(obs))
            done = terminated or truncated
            visits[obs] += 1
            step = 1 / visits[obs] ** 0.8
            td_error = reward + discount * V[nxt] - V[obs]
            V[obs] += step * td_error
            obs = nxt
    return V


V = td_zero(gym.make("Blackjack-v1"), strategy, 30000)
df = pd.DataFrame([(*k, v) for k, v in V.items()], columns=["player", "dealer", "ace", "value"])
print(df.query("ace == 0 and 12 <= player <= 21").pivot(index="player", columns="dealer", values="value").round(2))
