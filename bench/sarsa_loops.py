"""The default SARSA run as a plain NumPy loop and as a careful Numba loop.

Both play one deck with the classic table, ties going to High, and see the card and
the cards left. Each returns Q as (card, cards left, action).
"""

import numba
import numpy as np
from numpy.typing import NDArray

HIGH = [1.00, 1.04, 1.10, 1.30, 1.45, 2.10, 1.80, 1.50, 2.70, 3.30, 4.20, 6.30, 13.4]
LOW = HIGH[::-1]
ODDS = np.array([LOW, HIGH])
ALPHA, GAMMA, EPSILON = 0.1, 0.9, 0.1


def numpy_sarsa(episodes: int, seed: int) -> NDArray[np.float64]:
    """SARSA as it is usually first written."""
    rng = np.random.default_rng(seed)
    q = np.ones((13, 52, 2))

    def choose(card: int, left: int) -> int:
        values = q[card, left]
        if rng.random() < EPSILON or values[0] == values[1]:
            return int(rng.integers(2))
        return int(np.argmax(values))

    for _ in range(episodes):
        deck = rng.permutation(np.repeat(np.arange(13), 4))
        action = choose(deck[0], 51)
        for hand in range(51):
            card, turned, left = deck[hand], deck[hand + 1], 51 - hand
            won = (turned >= card) == (action == 1)
            target = ODDS[action, card] - 1 if won else -1.0
            following = choose(turned, left - 1)
            if left > 1:
                target += GAMMA * q[turned, left - 1, following]
            q[card, left, action] += ALPHA * (target - q[card, left, action])
            action = following
    return q


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def numba_sarsa(episodes: int, seed: int) -> NDArray[np.float64]:
    """The same with everything inlined, no allocation and one draw a choice."""
    np.random.seed(seed)
    q = np.ones((13, 52, 2))
    profits = ODDS - 1.0
    deck = np.repeat(np.arange(13), 4)
    for _ in range(episodes):
        # By hand, since this is quicker than Numba's own shuffle and randint.
        for position in range(51, 0, -1):
            other = int(np.random.random() * (position + 1))
            deck[position], deck[other] = deck[other], deck[position]
        card, action, reward = 0, 0, 0.0
        for position in range(52):
            turned, left = deck[position], 51 - position
            low, high = q[turned, left, 0], q[turned, left, 1]
            draw = np.random.random()
            if draw < EPSILON:
                following = int(draw < EPSILON / 2)
            elif low == high:
                following = int(draw < (1 + EPSILON) / 2)
            else:
                following = int(high > low)
            if position > 0:
                won = (turned >= card) == (action == 1)
                reward = profits[action, card] if won else -1.0
                if left > 0:
                    reward += GAMMA * q[turned, left, following]
                before = q[card, left + 1, action]
                q[card, left + 1, action] = before + ALPHA * (reward - before)
            card, action = turned, following
    return q
