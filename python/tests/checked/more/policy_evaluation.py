# Week 4 programming assignment: Dynamic Programming
# Section 1 - evaluate the "guess by the middle card" policy for the Hi-Lo game
import numpy as np
import gymnasium as gym
import matplotlib.pyplot as plt


def bellman_update(P, V, pi, s, gamma):
    """Mutate V according to the Bellman expectation equation at state s."""
    ### START CODE HERE ###
    total = 0.0
    for a, action_prob in enumerate(pi[s]):
        for p, sp, r, _ in P[s][a]:
            total += action_prob * p * (r + gamma * V[sp])
    V[s] = total
    ### END CODE HERE ###


def evaluate_policy(P, V, pi, gamma, theta):
    sweeps = 0
    delta = float("inf")
    while delta > theta:
        delta = 0
        for s in range(len(P)):
            v = V[s]
            bellman_update(P, V, pi, s, gamma)
            delta = max(delta, abs(v - V[s]))
        sweeps += 1
    return V, sweeps


env = gym.make("hilo_lab:HiLoTabular-v0")
num_states = env.observation_space.n

pi = np.zeros((num_states, env.action_space.n))
for s in range(num_states):
    pi[s] = [0.8, 0.2] if s % 13 < 6 else [0.2, 0.8]

gamma = 1.0
theta = 1e-6
V, sweeps = evaluate_policy(env.unwrapped.P, np.zeros(num_states), pi, gamma, theta)

print("Sweeps needed:", sweeps)
print("Values of the opening cards:", np.round(V[:13], 3))

plt.imshow(V[:-1].reshape(-1, 13), aspect="auto")
plt.xlabel("card")
plt.ylabel("round")
plt.colorbar()
plt.show()
