# Two heads are better than one: Double Q-learning explained
import gymnasium as gym
import numpy as np
from tqdm import trange


class DoubleQAgent:
    def __init__(self, n_states, n_actions, lr=0.2, discount=0.95):
        self.q_a = np.zeros((n_states, n_actions))
        self.q_b = np.zeros((n_states, n_actions))
        self.n_actions = n_actions
        self.lr = lr
        self.discount = discount
        self.epsilon = 1.0

    def act(self, state):
        if np.random.rand() < self.epsilon:
            return np.random.randint(self.n_actions)
        return int(np.argmax(self.q_a[state] + self.q_b[state]))

    def learn(self, state, action, reward, new_state, terminal):
        # flip a coin to decide which table learns
        if np.random.rand() < 0.5:
            best = np.argmax(self.q_a[new_state])
            future = 0 if terminal else self.q_b[new_state, best]
            self.q_a[state, action] += self.lr * (reward + self.discount * future - self.q_a[state, action])
        else:
            best = np.argmax(self.q_b[new_state])
            future = 0 if terminal else self.q_a[new_state, best]
            self.q_b[state, action] += self.lr * (reward + self.discount * future - self.q_a[state, action])

    def decay(self):
        self.epsilon = max(0.05, self.epsilon * 0.999)


env = gym.make("Taxi-v4")
agent = DoubleQAgent(env.observation_space.n, env.action_space.n)
scores = []

for episode in trange(6000):
    state, _ = env.reset()
    score, done = 0, False
    while not done:
        action = agent.act(state)
        new_state, reward, terminated, truncated, _ = env.step(action)
        agent.learn(state, action, reward, new_state, terminated)
        state = new_state
        score += reward
        done = terminated or truncated
    agent.decay()
    scores.append(score)

for k, chunk in enumerate(np.split(np.array(scores), 6), start=1):
    print(k * 1000, ":", chunk.mean())
