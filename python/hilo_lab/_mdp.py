"""The game as a textbook Markov decision process."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._agent import Agent
from hilo_lab._bridge import as_call, watched
from hilo_lab._policies import as_numbers
from hilo_lab._rules import Rules, RulesLike, resolve, settings
from hilo_lab._text import message, say

if TYPE_CHECKING:
    import pandas as pd

# `P` as one array may hold this many numbers, which take 800 MB.
MOST_DENSE = 100_000_000
# What a row of `table` holds: the probability, the next state, the reward, and whether it ends.
Outcome = tuple[float, int, float, bool]


@dataclass(frozen=True, eq=False)
class Values:
    """The true values of a policy: ``v[state]``, ``q[state, action]`` and a whole episode's."""

    v: NDArray[np.float64]
    q: NDArray[np.float64]
    start_value: float


class Mdp:
    """A game as tables. `mdp` makes one.

    States and actions are numbered from 0. The last state ends every episode and pays nothing.
    Rewards are money. An action that is not allowed in a state has the outcomes of the one that
    the environment plays in its place, and is False in ``allowed[state, action]``.

    ``is_exact`` is False for a flat game with too many compositions of the shoe to list. The next
    card is then taken to be any card but the one that is showing. Only the start value is that of
    the real shoe, for a player who remembers no cards.
    """

    def __init__(self, rules: Rules) -> None:
        with watched() as work:
            self._native = _native.Mdp(rules._native, work)
        self.rules, self.actions, self.is_exact = rules, rules.actions, self._native.is_exact()
        self._states = self._native.states()
        self.allowed: NDArray[np.bool_] = np.zeros(self.shape, dtype=bool)
        self.allowed[-1] = True
        for row, (*_, allowed) in zip(self.allowed, self._states, strict=False):
            row[allowed] = True
        self.start: NDArray[np.float64] = np.zeros(self.shape[0])
        self.start[: len(rules.cards)] = 1 / len(rules.cards)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of states and of actions, which is the shape of a Q table or a policy."""
        return len(self._states) + 1, len(self.actions)

    @cached_property
    def states(self) -> pd.DataFrame:
        """A row for each state: its card and whatever else it holds. The last is ``terminal``."""
        import pandas as pd

        names = ["card", "hands_left", "wins", "skips", "pot", "balance", "undealt"]
        frame = pd.DataFrame([row[:-1] for row in self._states], columns=names)
        frame["card"] = pd.Categorical.from_codes(frame["card"], pd.Index(self.rules.cards), True)
        frame["undealt"] = frame["undealt"].map(tuple, na_action="ignore")
        unused = {"wins": self.rules.mode == "flat", "skips": self.rules.max_skips is None}
        frame = frame.drop(columns=[name for name in unused if unused[name]])
        frame = frame.dropna(axis="columns").reindex(pd.RangeIndex(self.shape[0], name="state"))
        counts = [name for name in ("hands_left", "wins", "skips") if name in frame]
        # The final state has no card, so a comparison with any count is False there.
        frame[counts] = frame[counts].fillna(-1).astype(int)
        return frame.assign(terminal=frame.index == len(self._states))

    @cached_property
    def P(self) -> NDArray[np.float64]:
        """The probability ``P[state, action, next_state]``."""
        states, actions = self.shape
        if states * actions * states > MOST_DENSE:
            raise ValueError(say("python-mdp-too-large-for-an-array", states=states))
        state, action, probability, following, *_ = self._native.transitions()
        chances = np.zeros((states, actions, states))
        np.add.at(chances, (state, action, following), probability)
        return chances

    @cached_property
    def R(self) -> NDArray[np.float64]:
        """The expected reward ``R[state, action]``."""
        state, action, probability, _, reward, _ = self._native.transitions()
        rewards = np.zeros(self.shape)
        np.add.at(rewards, (state, action), probability * reward)
        return rewards

    def table(self) -> dict[int, dict[int, list[Outcome]]]:
        """The outcomes ``table[state][action]``, as Gymnasium's toy-text games have them in P."""
        states, actions = self.shape
        chances: dict[tuple[int, int, int, float], float] = {}
        columns = (column.tolist() for column in self._native.transitions())
        for state, action, probability, following, reward, _ in zip(*columns, strict=True):
            key = (state, action, following, reward)
            chances[key] = chances.get(key, 0.0) + probability
        table: dict[int, dict[int, list[Outcome]]]
        table = {state: {action: [] for action in range(actions)} for state in range(states)}
        for (state, action, following, reward), chance in chances.items():
            table[state][action].append((chance, following, reward, following == states - 1))
        return table

    def _turning(self, state: int, action: int, card: int) -> list[Outcome]:
        """The outcomes in which this card is turned, or that of an action that turns none."""
        states, actions, chances, following, rewards, cards = self._native.transitions()
        rows = np.flatnonzero((states == state) & (actions == action) & np.isin(cards, (card, -1)))
        last, total = len(self._states), chances[rows].sum()
        return [
            (chances[row] / total, int(following[row]), float(rewards[row]), following[row] == last)
            for row in rows.tolist()
        ]

    def _chances(self, policy: ArrayLike) -> NDArray[np.float64]:
        """A row of probabilities for each state, from those or from an action for each."""
        table = as_numbers(policy, message("python-policy-table"))
        if table.shape == self.shape[:1] and np.isin(table, range(self.shape[1])).all():
            return np.asarray(np.eye(self.shape[1])[table.astype(int)])
        return self._checked(table)

    def _checked(self, table: NDArray[np.float64]) -> NDArray[np.float64]:
        if table.shape != self.shape:
            raise ValueError(say("python-mdp-shape", shape=table.shape, wanted=self.shape))
        return table

    def values(self, policy: ArrayLike | None = None, gamma: float = 1.0) -> Values:
        """The true values of ``policy[state, action]``, or without a policy the optimal ones.

        A policy may also be one action for each state, such as ``q.argmax(axis=1)``.
        """
        v, q = self._native.values(None if policy is None else self._chances(policy).ravel(), gamma)
        return Values(v, q, float(self.start @ v))

    def agent(self, q: ArrayLike, **learning: Any) -> Agent:
        """An agent that plays ``q[state, action]`` greedily, to grade, plot and save.

        It is refused if no observation tells all the states apart, as where the pot matters.
        """
        table = self._checked(as_numbers(q, message("python-q-array"))).ravel()
        native = self._native.agent(table, settings(self.rules, {"gamma": 1, **learning}))
        call = as_call("hilo.mdp", **self.rules._changes())
        return Agent._wrap(native, f"{call}.agent(q)", self.rules._read)

    def __reduce__(self) -> tuple[Any, ...]:
        return Mdp, (self.rules,)

    def __repr__(self) -> str:
        return f"<Mdp: {self.shape[0]} states, {self.shape[1]} actions; {self.rules}>"


def mdp(rules: RulesLike = None, **changes: Any) -> Mdp:
    """The game as a Markov decision process of at most 50,000 states. See `Mdp`.

    >>> round(mdp("cliff").values().start_value, 4)
    0.5369
    """
    return Mdp(resolve(rules, changes))
