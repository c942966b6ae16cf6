"""The true values that a learner is after."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from hilo_lab import _native
from hilo_lab._bridge import watched
from hilo_lab._rules import Rules, RulesLike, resolve

if TYPE_CHECKING:
    import pandas as pd


def _observer(rules: Rules, observe: str) -> _native.Observer:
    if observe == "features":
        raise ValueError("features cannot be listed. Use observe counts, which they are made from.")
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

    Q-learning comes to rest at those for ``epsilon=0``, and SARSA at those for its own epsilon.
    ``gamma`` is by default a table's: 0.9, or 1 in a streak. They are known for ``remaining`` in
    flat play, for streaks on an infinite shoe, and at ``gamma=0``; elsewhere ``ValueError``.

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
    shape = [-1] if is_listed else [size for _, size in observer.parts()]
    return np.ascontiguousarray(q.reshape(len(q), *shape))


def situations(
    rules: RulesLike = None, *, observe: str | None = None, **changes: Any
) -> pd.DataFrame:
    """A row for each observation: its parts, its ``weight``, and each action's ``value_…``.

    The weight is how often it comes up in an episode, and a value the expected profit of the hand.
    In a streak both are under the best play: the weight is times the pot, and a value is for each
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
