# Can we beat the dealer? Monte Carlo control for Blackjack
import sys
import random
from collections import defaultdict

import gymnasium as gym
import numpy as np

env = gym.make("Blackjack-v1", sab=True)


def play_hand(Q, epsilon):
    hand = []
    state, _ = env.reset()
    done = False
    while not done:
        if random.random() < epsilon:
            action = random.randint(0, 1)
        else:
            action = int(np.argmax(Q[state]))
        next_state, reward, done, _, _ = env.step(action)
        hand.append((state, action, reward))
        state = next_state
    return hand


def mc_control(num_episodes, gamma=1.0, epsilon=0.15):
    Q = defaultdict(lambda: np.zeros(2))
    returns_sum = defaultdict(float)
    returns_count = defaultdict(int)

    for i in range(1, num_episodes + 1):
        if i % 5000 == 0:
            print("\rEpisode {}/{}".format(i, num_episodes), end="")
            sys.stdout.flush()

        G = 0
        for state, action, reward in play_hand(Q, epsilon)[::-1]:
            G = gamma * G + reward
            returns_sum[(state, action)] += G
            returns_count[state] += 1
            Q[state][action] = returns_sum[(state, action)] / returns_count[state]
    return Q


Q = mc_control(60000)

print("\n\nStrategy without a usable ace (S = stick, H = hit)")
for total in range(21, 11, -1):
    print(total, " ".join("SH"[np.argmax(Q[(total, dealer, 0)])] for dealer in range(1, 11)))

outcomes = [play_hand(Q, 0)[-1][2] for _ in range(2000)]
print("won", outcomes.count(1), "drew", outcomes.count(0), "lost", outcomes.count(-1))
