# CS 4730 - Homework 5, Problem 2
# SARSA on the cliff
import random
import gymnasium as gym
import matplotlib.pyplot as plt

EPISODES = 800
ALPHA = 0.25
GAMMA = 1.0
EPSILON = 0.1

env = gym.make("CliffWalking-v1")
ACTIONS = list(range(env.action_space.n))
Q = {}


def getQ(s, a):
    return Q.get((s, a), 0.0)


def pickAction(s):
    # YOUR CODE HERE
    if random.random() < EPSILON:
        return random.choice(ACTIONS)
    best = max(getQ(s, a) for a in ACTIONS)
    return random.choice([a for a in ACTIONS if getQ(s, a) == best])


scores = []
for ep in range(EPISODES):
    s, info = env.reset()
    a = pickAction(s)
    score = 0
    while True:
        # YOUR CODE HERE
        s2, r, terminated, truncated, info = env.step(a)
        score += r
        if terminated:
            Q[(s, a)] = (1 - ALPHA) * getQ(s, a) + ALPHA * r
            break
        a2 = pickAction(s2)
        Q[(s, a)] = (1 - ALPHA) * getQ(s, a) + ALPHA * (r + GAMMA * getQ(s2, a2))
        s, a = s2, a2
    scores.append(score)

print("Part (b): mean of last 100 episodes =", sum(scores[-100:]) / 100)
print("Part (c):")
for row in range(4):
    print(" ".join("^>v<"[max(ACTIONS, key=lambda x: getQ(row * 12 + col, x))] for col in range(12)))

plt.plot(scores)
plt.ylim(-200, 0)
plt.xlabel("episode")
plt.ylabel("sum of rewards")
plt.savefig("hw5_p2.png")
