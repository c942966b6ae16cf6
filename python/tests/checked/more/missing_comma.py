# Minimal example for my question. Python 3.8, gym 0.21
import gym
import numpy as np
import random

env = gym.make("FrozenLake-v1")

qtable = np.zeros((env.observation_space.n, env.action_space.n))

total_episodes = 15000
learning_rate = 0.2
max_steps = 99
gamma = 0.95

epsilon = 1.0
max_epsilon = 1.0
min_epsilon = 0.05
decay_rate = 0.001

rewards = []

for episode in range(total_episodes):
    state = env.reset()
    total_rewards = 0

    for step in range(max_steps):
        if random.uniform(0, 1) > epsilon:
            action = np.argmax(qtable[state, :])
        else:
            action = env.action_space.sample()

        new_state, reward, done, info = env.step(action)

        best_next = np.max(qtable[new_state:])
        qtable[state, action] = qtable[state, action] + learning_rate * (reward + gamma * best_next - qtable[state, action])

        total_rewards += reward
        state = new_state
        if done == True:
            break

    epsilon = min_epsilon + (max_epsilon - min_epsilon) * np.exp(-decay_rate * episode)
    rewards.append(total_rewards)

print("Score over time: " + str(sum(rewards) / total_episodes))
print(qtable)
