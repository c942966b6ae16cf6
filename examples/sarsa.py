"""SARSA in thirty lines on the Gymnasium environment, graded exactly."""

import gymnasium as gym
import numpy as np

import hilo_lab as hilo

env = gym.make("hilo_lab:HiLo-v0", observe="card")
rng = np.random.default_rng(0)
q, visits = np.ones((2, 13)), np.zeros((2, 13))
gamma, epsilon = 0.9, 0.3


def choose(card: int) -> int:
    return int(rng.integers(2) if rng.random() < epsilon else q[:, card].argmax())


for episode in range(5_000):
    card, _ = env.reset(seed=episode)
    action, is_over = choose(card), False
    while not is_over:
        next_card, reward, is_over, _, _ = env.step(action)
        next_action = choose(next_card)
        target = reward + (0 if is_over else gamma * q[next_action, next_card])
        visits[action, card] += 1
        q[action, card] += (target - q[action, card]) / visits[action, card]
        card, action = next_card, next_action

grade = hilo.evaluate(q)
print(grade)
