# Dynamic Programming in 60 lines: policy iteration on the big frozen lake
import gymnasium as gym
import numpy as np

env = gym.make("FrozenLake-v1", map_name="8x8", is_slippery=True)
P = env.unwrapped.P
n_states = env.observation_space.n
n_actions = env.action_space.n


def q_value(V, s, a, gamma):
    return sum(p * (r + gamma * V[s_] * (not done)) for p, s_, r, done in P[s][a])


def policy_evaluation(policy, gamma, threshold=1e-8):
    V = np.zeros(n_states)
    while True:
        previous = np.copy(V)
        for s in range(n_states):
            V[s] = q_value(previous, s, policy[s], gamma)
        if np.max(np.abs(previous - V)) < threshold:
            return V


def policy_improvement(policy, V, gamma):
    for s in range(n_states):
        policy[s] = np.argmax([q_value(V, s, a, gamma) for a in range(n_actions)])
    return policy


def policy_iteration(gamma=0.99, max_iterations=1000):
    policy = np.random.choice(n_actions, size=n_states)
    for i in range(max_iterations):
        V = policy_evaluation(policy, gamma)
        new_policy = policy_improvement(policy, V, gamma)
        if np.all(policy == new_policy):
            print("Policy iteration converged.")
            break
        policy = new_policy
    return policy, V


def play(policy, games=500):
    wins = 0
    for _ in range(games):
        state, _ = env.reset()
        finished = False
        while not finished:
            state, reward, terminated, truncated, _ = env.step(int(policy[state]))
            finished = terminated or truncated
        wins += reward
    return wins / games


np.random.seed(42)
optimal_policy, optimal_V = policy_iteration()
print(np.array(["L", "D", "R", "U"])[optimal_policy].reshape(8, 8))
print(np.round(optimal_V.reshape(8, 8), 2))
print(f"Reached the goal in {play(optimal_policy):.1%} of games")
