"""Solutions to the course's exercises. Those that play a game also run on FrozenLake."""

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


def policy_iteration(P: Transitions, gamma: float) -> tuple[NDArray[np.intp], Table]:
    policy = np.zeros(len(P), np.intp)
    while True:
        v = policy_evaluation(P, np.eye(len(P[0]))[policy], gamma)
        is_stable = True
        for state in range(len(P)):
            q = [
                sum(
                    p * (r + gamma * v[following] * (not ends))
                    for p, following, r, ends in P[state][action]
                )
                for action in range(len(P[state]))
            ]
            # Without this margin, two equally good actions could take turns for ever.
            if max(q) > q[policy[state]] + 1e-8:
                policy[state], is_stable = np.argmax(q), False
        if is_stable:
            return policy, v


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


def off_policy_mc(
    env: Game,
    behaviour: Table,
    target: Table,
    v: Table,
    episodes: int,
    gamma: float,
    rng: Generator,
) -> Table:
    totals = np.zeros(len(v))
    for _ in range(episodes):
        weight = 1.0
        for state, action, g in returns(env, lambda state: draw(behaviour[state], rng), gamma):
            weight *= target[state, action] / behaviour[state, action]
            if weight == 0:
                break
            totals[state] += weight
            v[state] += weight / totals[state] * (g - v[state])
    return v


def epsilon_greedy(values: Table, epsilon: float, rng: Generator) -> int:
    if rng.random() < epsilon:
        return int(rng.integers(len(values)))
    # Ties are broken at random, or a table of zeros would always take action 0.
    best = np.flatnonzero(values == values.max())
    return int(best[0] if len(best) == 1 else rng.choice(best))


def bandit(
    pull: Callable[[int], float], actions: int, steps: int, epsilon: float, rng: Generator
) -> Table:
    q, counts = np.zeros(actions), np.zeros(actions)
    for _ in range(steps):
        action = epsilon_greedy(q, epsilon, rng)
        reward = pull(action)
        counts[action] += 1
        q[action] += (reward - q[action]) / counts[action]
    return q


def mc_control(
    env: Game, q: Table, episodes: int, alpha: float, gamma: float, epsilon: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        steps = returns(env, lambda state: epsilon_greedy(q[state], epsilon, rng), gamma)
        for state, action, g in steps:
            q[state, action] += alpha * (g - q[state, action])
    return q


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


def double_q(
    env: Game, q: Table, episodes: int, alpha: float, gamma: float, epsilon: float, rng: Generator
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        while not is_over:
            action = epsilon_greedy(q[0, state] + q[1, state], epsilon, rng)
            following, reward, terminated, truncated, _ = env.step(action)
            one = rng.integers(2)
            later = 0.0 if terminated else q[1 - one, following, q[one, following].argmax()]
            q[one, state, action] += alpha * (float(reward) + gamma * later - q[one, state, action])
            state, is_over = following, terminated or truncated
    return q


def n_step_sarsa(
    env: Game,
    q: Table,
    episodes: int,
    n: int,
    alpha: float,
    gamma: float,
    epsilon: float,
    rng: Generator,
) -> Table:
    for _ in range(episodes):
        (state, _), is_over = env.reset(), False
        action, waiting = epsilon_greedy(q[state], epsilon, rng), []
        while not is_over:
            following, reward, terminated, truncated, _ = env.step(action)
            waiting.append((state, action, float(reward)))
            state, action = following, epsilon_greedy(q[following], epsilon, rng)
            is_over = terminated or truncated
            while len(waiting) == n or (is_over and waiting):
                g = 0.0 if terminated else q[state, action]
                for _, _, earned in reversed(waiting):
                    g = earned + gamma * g
                oldest = waiting.pop(0)[:2]
                q[oldest] += alpha * (g - q[oldest])
    return q


def linear_update(w: Table, x: Table, target: float, alpha: float) -> Table:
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
