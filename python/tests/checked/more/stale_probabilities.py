import gymnasium as gym
import numpy as np
import matplotlib.pyplot as plt

# REINFORCE without a neural network, theta is just a table
env = gym.make('FrozenLake-v1', is_slippery=False)
nS = env.observation_space.n
nA = env.action_space.n

NUM_EPISODES = 5000
LEARNING_RATE = 0.1
GAMMA = 0.97

np.random.seed(1)
theta = np.zeros((nS, nA))


def softmax(x):
    e = np.exp(x - np.max(x))
    return e / e.sum()


def discounted(rewards):
    out = np.zeros(len(rewards))
    running = 0
    for t in reversed(range(len(rewards))):
        running = rewards[t] + GAMMA * running
        out[t] = running
    return out


episode_rewards = []
for e in range(NUM_EPISODES):
    state = env.reset()[0]
    states, actions, rewards = [], [], []

    while True:
        probs = softmax(theta[state])
        action = np.random.choice(nA, p=probs)
        next_state, reward, terminated, truncated, _ = env.step(action)
        states.append(state)
        actions.append(action)
        rewards.append(reward)
        state = next_state
        if terminated or truncated:
            break

    returns = discounted(rewards)
    for t, (s, a) in enumerate(zip(states, actions)):
        grad_log = np.eye(nA)[a] - probs
        theta[s] += LEARNING_RATE * GAMMA ** t * returns[t] * grad_log

    episode_rewards.append(sum(rewards))
    if (e + 1) % 500 == 0:
        print("EP:", e + 1, "Score:", np.mean(episode_rewards[-500:]))

plt.plot(np.convolve(episode_rewards, np.ones(100) / 100, mode='valid'))
plt.show()
env.close()
