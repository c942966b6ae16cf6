"""What ``oracle=True`` adds to an environment's ``info``."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._rules import Rules


class Oracle:
    """Gives the action values of the current hand, and keeps their regrets for the next step."""

    def __init__(self, rules: Rules, regrets: NDArray[np.float64] | None = None) -> None:
        self._rules, self._judge = rules, _native.Judge(rules._native)
        self._regrets = np.zeros((0, 0)) if regrets is None else regrets

    def look(self, table: _native.Game | _native.Games) -> NDArray[np.float64]:
        """The action values, a row for each game."""
        values, self._regrets = self._judge.judge(table)
        return values

    def regrets(self, actions: ArrayLike) -> NDArray[np.float64]:
        """The regret of each game's action, on the hand that `look` last saw."""
        games = np.arange(len(self._regrets))
        return np.asarray(self._regrets[games, np.asarray(actions, dtype=int)])

    def __reduce__(self) -> tuple[Any, ...]:
        return Oracle, (self._rules, self._regrets)
