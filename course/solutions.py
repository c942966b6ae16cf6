"""Solutions to the course's exercises. They also run on Gymnasium's FrozenLake as they are."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import Env
from numpy.random import Generator
from numpy.typing import NDArray

Table = NDArray[np.float64]
Transitions = dict[int, dict[int, list[tuple[float, int, float, bool]]]]
Game = Env[int, Any]


def sweep(P: Transitions, gamma: float, combine: Callable[[Table], Table]) -> Table:
    """Updates every state's value from its Q values until none changes."""
    v = np.zeros(len(P))
    while True:
        q = np.zeros((len(P), len(P[0])))
        for state, action in np.ndindex(*q.shape):
            for probability, following, reward, terminated in P[state][action]:
                q[state, action] += probability * (reward + gamma * v[following] * (not terminated))
        v, old = combine(q), v
        if np.abs(v - old).max() < 1e-10:
            return v


def policy_evaluation(P: Transitions, policy: Table, gamma: float) -> Table:
    return sweep(P, gamma, lambda q: (policy * q).sum(axis=1))


def value_iteration(P: Transitions, gamma: float) -> Table:
    return sweep(P, gamma, lambda q: q.max(axis=1))


def draw(probabilities: Table, rng: Generator) -> int:
    return int((probabilities.cumsum() > rng.random()).argmax())


def returns(env: Game, choose: Callable[[int], int], gamma: float) -> list[tuple[int, int, float]]:
    """Plays one episode, and gives each state and action with the return that followed."""
    (state, _), is_over, steps = env.reset(), False, []
    while not is_over:
        action = choose(state)
        following, reward, terminated, truncated, _ = env.step(action)
        steps.append((state, action, float(reward)))
        state, is_over = following, terminated or truncated
    g, found = 0.0, []
    for state, action, reward in reversed(steps):
        g = reward + gamma * g
        found.append((state, action, g))
    return found


def mc_prediction(
    env: Game, policy: Table, v: Table, episodes: int, alpha: float, gamma: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        for state, _, g in returns(env, lambda state: draw(policy[state], rng), gamma):
            v[state] += alpha * (g - v[state])
    return v


def td_prediction(
    env: Game, policy: Table, v: Table, episodes: int, alpha: float, gamma: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        while not is_over:
            following, reward, terminated, truncated, _ = env.step(draw(policy[state], rng))
            later = 0.0 if terminated else v[following]
            v[state] += alpha * (float(reward) + gamma * later - v[state])
            state, is_over = following, terminated or truncated
    return v


def epsilon_greedy(values: Table, epsilon: float, rng: Generator) -> int:
    if rng.random() < epsilon:
        return int(rng.integers(len(values)))
    # Ties are broken at random, or a table of zeros would always take action 0.
    best = np.flatnonzero(values == values.max())
    return int(best[0] if len(best) == 1 else rng.choice(best))


def sarsa(
    env: Game, q: Table, episodes: int, alpha: float, gamma: float, epsilon: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        action = epsilon_greedy(q[state], epsilon, rng)
        while not is_over:
            following, reward, terminated, truncated, _ = env.step(action)
            next_action = epsilon_greedy(q[following], epsilon, rng)
            later = 0.0 if terminated else q[following, next_action]
            q[state, action] += alpha * (float(reward) + gamma * later - q[state, action])
            state, action, is_over = following, next_action, terminated or truncated
    return q


def q_learning(
    env: Game, q: Table, episodes: int, alpha: float, gamma: float, epsilon: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        while not is_over:
            action = epsilon_greedy(q[state], epsilon, rng)
            following, reward, terminated, truncated, _ = env.step(action)
            later = 0.0 if terminated else q[following].max()
            q[state, action] += alpha * (float(reward) + gamma * later - q[state, action])
            state, is_over = following, terminated or truncated
    return q


def expected_sarsa(
    env: Game, q: Table, episodes: int, alpha: float, gamma: float, epsilon: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        while not is_over:
            action = epsilon_greedy(q[state], epsilon, rng)
            following, reward, terminated, truncated, _ = env.step(action)
            mean = (1 - epsilon) * q[following].max() + epsilon * q[following].mean()
            later = 0.0 if terminated else mean
            q[state, action] += alpha * (float(reward) + gamma * later - q[state, action])
            state, is_over = following, terminated or truncated
    return q


def linear_step(w: Table, x: Table, target: float, alpha: float) -> Table:
    return w + alpha * (target - float(w @ x)) * x


def softmax(preferences: Table) -> Table:
    # Taking off the highest changes nothing, and keeps the exponential from overflowing.
    weights = np.exp(preferences - preferences.max())
    return np.asarray(weights / weights.sum())


def reinforce(
    env: Game, theta: Table, episodes: int, alpha: float, gamma: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        for state, action, g in returns(env, lambda state: draw(softmax(theta[state]), rng), gamma):
            gradient = -softmax(theta[state])
            gradient[action] += 1
            theta[state] += alpha * g * gradient
    return theta


def dqn_targets(
    rewards: Table, next_q: Table, terminated: NDArray[np.bool_], gamma: float
) -> Table:
    return rewards + gamma * np.where(terminated, 0.0, next_q.max(axis=1))
