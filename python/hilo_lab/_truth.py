"""The true values that a learner tries to estimate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from hilo_lab import _native
from hilo_lab._bridge import part_sizes, watched
from hilo_lab._rules import Rules, RulesLike, resolve
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd


def _observer(rules: Rules, observe: str) -> _native.Observer:
    if observe == "features":
        raise ValueError(say("python-features-not-listed"))
    return _native.Observer(rules._native, observe)


def q_star(
    rules: RulesLike = None,
    *,
    observe: str | None = None,
    gamma: float | None = None,
    epsilon: float = 0.0,
    **changes: Any,
) -> NDArray[np.float64]:
    """The true Q values, shaped like `Agent.q`, with 0 where no such call is made.

    Q-learning converges to the values for ``epsilon=0``, and SARSA to those for its own epsilon.
    ``gamma`` defaults to 0.9, or to 1 in a streak or with a bankroll. The values are known for
    ``remaining`` in flat play, for streaks on an infinite shoe, and at ``gamma=0``. Any other case
    raises ``ValueError``.

    In a streak the values are per unit of pot, or in money on a ladder. A learner reaches them from
    ``info["unit_reward"]`` and ``info["carry"]`` (see `HiLoEnv`), and not from the rewards.

    >>> q_star(observe="card", gamma=0)[:, 5].round(3).tolist()
    [-0.412, 0.276]
    """
    game = resolve(rules, changes)
    observe = game._observe(observe)
    observer, is_listed = _observer(game, observe), observe == "counts"
    if gamma is None:
        gamma = 0.9 if game.mode == "flat" and game.bankroll is None else 1.0
    with watched() as work:
        q = observer.q_star(gamma, epsilon, is_listed, work).T
    shape = [-1] if is_listed else part_sizes(observer)
    return np.ascontiguousarray(q.reshape(len(q), *shape))


def situations(
    rules: RulesLike = None, *, observe: str | None = None, **changes: Any
) -> pd.DataFrame:
    """A row for each observation: its parts, its ``weight``, and each action's ``value_…``.

    The weight is how often it comes up in an episode, and a value the expected profit of the hand.
    In a streak both assume the best play: the weight is multiplied by the pot, and a value is per
    unit of pot (on a ladder, in money). A value is NaN where its action is not allowed.
    """
    import pandas as pd

    game = resolve(rules, changes)
    observe = game._observe(observe)
    observer = _observer(game, observe)
    with watched() as work:
        seen, masks, weights, values = observer.truths(work)
    frame = pd.DataFrame(seen, columns=[name for name, _ in observer.parts()])
    frame["card"] = pd.Categorical.from_codes(frame["card"], pd.Index(game.cards), ordered=True)
    if "count" in frame:
        frame["count"] += game.lowest_count
    frame["weight"] = weights
    for action, column in zip(game.actions, np.where(masks, values, np.nan).T, strict=True):
        frame[f"value_{action.replace(' ', '_')}"] = column
    return frame
