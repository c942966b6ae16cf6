import csv
import random

import gym
import numpy as np

# ---------------- settings ----------------
params = {
    "episodes": 8000,
    "max_steps": 200,
    "alpha": 0.4,
    "gamma": 0.9,
    "epsilon": 1.0,
    "epsilon_min": 0.02,
    "epsilon_decay": 0.999,
}


def q_learning(env, p):
    q = np.zeros([env.observation_space.n, env.action_space.n])
    epsilon = p["epsilon"]
    stats = []

    for episode in range(p["episodes"]):
        state = env.reset()
        episode_reward = 0

        for t in range(p["max_steps"]):
            if random.uniform(0, 1) < epsilon:
                action = env.action_space.sample()
            else:
                action = np.argmax(q[state])

            new_state, reward, done, info = env.step(action)
            episode_reward += reward
            if done:
                break

            q[state, action] += p["alpha"] * (reward + p["gamma"] * np.max(q[new_state]) - q[state, action])
            state = new_state

        epsilon = max(p["epsilon_min"], epsilon * p["epsilon_decay"])
        stats.append((episode, t + 1, episode_reward))
        if episode % 500 == 0:
            print("episode {:5d}  steps {:3d}  reward {:5d}".format(*stats[-1]))

    return q, stats


if __name__ == "__main__":
    taxi = gym.make("Taxi-v4")
    q_table, stats = q_learning(taxi, params)
    np.savetxt("qtable.txt", q_table)
    with open("training.csv", "w", newline="") as f:
        writer = csv.writer(f)
        writer.writerow(["episode", "steps", "reward"])
        writer.writerows(stats)
