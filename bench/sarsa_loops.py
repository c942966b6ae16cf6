"""SARSA as a plain NumPy loop and as careful Numba loops.

All play the classic table with ties going to High. The first two are the default run, and return
Q as (card, cards left, action).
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


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def _low_or_high(low: float, high: float, draw: float) -> int:
    if draw < EPSILON:
        return int(draw < EPSILON / 2)
    return int(draw < (1 + EPSILON) / 2) if low == high else int(high > low)


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def numba_counts(episodes: int, decks: int) -> NDArray[np.float64]:
    """With the counts in view. Q has a row for each that can occur."""
    np.random.seed(0)
    copies, cards = 4 * decks, np.arange(13)
    highers = (12 - cards) * copies + 1
    sizes = (cards * copies + 1) * copies * highers
    starts, q = np.cumsum(sizes) - sizes, np.ones((sizes.sum(), 2))
    deck, below = np.repeat(cards, copies), np.zeros(16, np.int16)
    for _ in range(episodes):
        for position in range(len(deck) - 1, 0, -1):
            other = int(np.random.random() * (position + 1))
            deck[position], deck[other] = deck[other], deck[position]
        for lane in range(16):
            below[lane] = min(lane, 13) * copies
        card, state, action = 0, 0, 0
        for position, turned in enumerate(deck):
            for lane in range(16):
                below[lane] -= lane > turned
            lower, up_to, left = below[turned], below[turned + 1], len(deck) - 1 - position
            reached = starts[turned] + (lower * copies + up_to - lower) * highers[turned]
            reached += left - up_to
            following = _low_or_high(q[reached, 0], q[reached, 1], np.random.random())
            if position > 0:
                target = ODDS[action, card] - 1 if (turned >= card) == (action == 1) else -1.0
                if left > 0:
                    target += GAMMA * q[reached, following]
                q[state, action] += ALPHA * (target - q[state, action])
            card, state, action = turned, reached, following
    return q


@numba.njit(inline="always")  # type: ignore[untyped-decorator]
def _of_three(row: NDArray[np.float64], draw: float) -> int:
    if draw < EPSILON:
        return int(draw * 3 / EPSILON)
    highest = max(row[0], row[1], row[2])
    low, high, cash = int(row[0] == highest), int(row[1] == highest), int(row[2] == highest)
    picked = int((draw - EPSILON) / (1 - EPSILON) * (low + high + cash))
    return int(picked >= low) + int(picked >= low + high)


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def numba_streak(episodes: int) -> tuple[NDArray[np.float64], NDArray[np.int64], float]:
    """Streaks of up to 5 on an infinite shoe, with the command's states and its random tie-break.

    Q is (card, hands left, wins, action), and action 2 cashes out. Like the command, it also counts
    the visits and the money won.
    """
    np.random.seed(0)
    q, visits, earned = np.ones((13, 52, 5, 3)), np.zeros((13, 52, 5, 3), np.int64), 0.0
    for _ in range(episodes):
        card, pot = int(np.random.random() * 13), 1.0
        action = _low_or_high(q[card, 51, 0, 0], q[card, 51, 0, 1], np.random.random())
        for wins in range(5):
            left, target, turned, following, goes_on = 51 - wins, 0.0, 0, 0, False
            if action < 2:
                turned = int(np.random.random() * 13)
                won = (turned >= card) == (action == 1)
                target, goes_on = ODDS[action, card] - 1 if won else -1.0, won and wins < 4
                pot *= target + 1
            if goes_on:
                following = _of_three(q[turned, left - 1, wins + 1], np.random.random())
                target += ODDS[action, card] * q[turned, left - 1, wins + 1, following]
            value = q[card, left, wins, action] + ALPHA * (target - q[card, left, wins, action])
            # The value of cashing out would decay into subnormal numbers, which are slow on Intel.
            q[card, left, wins, action] = value if abs(value) > 1e-300 else 0.0
            visits[card, left, wins, action] += 1
            if not goes_on:
                break
            card, action = turned, following
        earned += pot - 1
    return q, visits, earned
