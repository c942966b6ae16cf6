# SARSA on frozen lake. day 41 of #100DaysOfMLCode
import gym
import numpy as np
import time

env = gym.make('FrozenLake-v1')

Qs = np.zeros([env.observation_space.n, env.action_space.n])
lr = .1
y = .97
e = 1.0
num_episodes = 12000
rList = []


def what_to_do(where):
    if np.random.randn() < e:
        return env.action_space.sample()
    best = np.argwhere(Qs[where] == np.amax(Qs[where])).flatten()
    return int(np.random.choice(best))


t0 = time.time()
for i in range(num_episodes):
    s = env.reset()
    a = what_to_do(s)
    rAll = 0
    d = False
    while not d:
        s1, r, d, _ = env.step(a)
        a1 = what_to_do(s1)
        Qs[s, a] = Qs[s, a] + lr * (r + y * Qs[s1, a1] - Qs[s, a])
        rAll += r
        s, a = s1, a1
    rList.append(rAll)
    # less and less exploring, down to 1 move in 100
    if e > 0.01:
        e *= 0.9995

print("took", round(time.time() - t0), "secs")
print("Score over time: " + str(sum(rList) / num_episodes))
print("Last 1000: " + str(sum(rList[-1000:]) / 1000))
print("Final Q-Table Values")
print(Qs)
