"""Off-policy MC control with weighted importance sampling (Blackjack)."""
import gym
import numpy as np
from collections import defaultdict


def behaviour_probs(q_row, epsilon):
    probs = np.full(len(q_row), epsilon / len(q_row))
    probs[np.argmax(q_row)] += 1.0 - epsilon
    return probs


def mc_control_importance_sampling(env, num_episodes, epsilon=0.4, discount_factor=1.0):
    """
    Args:
        env: OpenAI gym environment.
        num_episodes: Number of episodes to sample.
        epsilon: Exploration of the behaviour policy.
        discount_factor: Gamma.

    Returns:
        Q and the greedy target policy.
    """
    nA = env.action_space.n
    Q = defaultdict(lambda: np.zeros(nA))
    C = defaultdict(lambda: np.zeros(nA))
    target = {}

    for i_episode in range(1, num_episodes + 1):
        if i_episode % 10000 == 0:
            print("Episode {}/{}".format(i_episode, num_episodes))

        episode = []
        state = env.reset()
        for t in range(100):
            probs = behaviour_probs(Q[state], epsilon)
            action = np.random.choice(nA, p=probs)
            next_state, reward, done, _ = env.step(action)
            episode.append((state, action, reward, probs[action]))
            if done:
                break
            state = next_state

        G = 0.0
        W = 1.0
        for state, action, reward, prob in episode[::-1]:
            G = discount_factor * G + reward
            C[state][action] += W
            Q[state][action] += (W / C[state][action]) * (G - Q[state][action])
            target[state] = np.argmax(Q[state])
            if action != target[state]:
                break
            W = W * prob

    return Q, target


env = gym.make("Blackjack-v1")
Q, policy = mc_control_importance_sampling(env, num_episodes=50000)

total = 0
for _ in range(5000):
    obs, done = env.reset(), False
    while not done:
        obs, reward, done, _ = env.step(policy.get(obs, 0))
    total += reward
print("Average reward of the target policy:", total / 5000)
