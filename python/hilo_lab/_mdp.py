"""The game as a textbook Markov decision process."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._agent import Agent
from hilo_lab._arrays import Table, as_played, by_state
from hilo_lab._bridge import as_call, watched
from hilo_lab._rules import Rules, RulesLike, resolve, settings
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd

# `P` as one array may hold this many numbers, which take 800 MB.
MOST_DENSE = 100_000_000
OF_THE_CARDS = {"decks", "ranks", "rank_names", "suits", "suit_order", "deal", "tags"}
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
    Rewards are money. If an action is not allowed, the game plays an allowed action instead, and
    `P` shows that action's outcomes. Such an action is False in ``allowed[state, action]``.
    ``is_exact`` is always True, since a game that is too large to write out is refused.
    """

    is_exact = True

    def __init__(self, rules: Rules) -> None:
        with watched() as work:
            self._native = _native.Mdp(rules._native, work)
        self.rules, self.actions = rules, rules.actions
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

    @cached_property
    def _unit_rewards(self) -> dict[tuple[int, int, int, float], tuple[float, float]]:
        """What a learner is paid and the pot's growth, by state, action, next state and reward."""
        state, action, _, following, reward, _ = (it.tolist() for it in self._native.transitions())
        steps = zip(state, action, following, reward, strict=True)
        return dict(zip(steps, self._native.unit_rewards(), strict=True))

    def _pot(self, state: int) -> float:
        return float(self._states[state][4]) if state < len(self._states) else 0.0

    def _rows(self, table: ArrayLike) -> tuple[NDArray[np.float64], bool]:
        if (fitted := by_state(table, self.shape)) is None:
            raise ValueError(say("python-mdp-shape", shape=np.shape(table), wanted=self.shape))
        return fitted

    def _chances(self, table: ArrayLike) -> NDArray[np.float64]:
        rows, is_policy = self._rows(table)
        return as_played(rows, self.allowed, is_policy)

    def values(self, policy: ArrayLike | None = None, gamma: float = 1.0) -> Values:
        """The true values of ``policy[state, action]``, or without a policy the optimal ones.

        A policy may also be one action for each state, such as ``q.argmax(axis=1)``. A table whose
        rows are not probabilities holds Q values, and is played greedily.
        """
        v, q = self._native.values(None if policy is None else self._chances(policy).ravel(), gamma)
        return Values(v, q, float(self.start @ v))

    def agent(self, q: ArrayLike, **learning: Any) -> Agent:
        """An agent that plays the table ``q[state, action]``, to grade, plot and save.

        Probabilities are played as they stand, and Q values greedily. It is refused if no
        observation tells all the states apart, as where the pot matters.
        """
        rows, is_policy = self._rows(q)
        table = (self._chances(rows) if is_policy else rows).ravel()
        given = settings(self.rules, {"gamma": 1, **learning})
        model = as_call("hilo.mdp", **{"decks": self.rules.decks, **self.rules._changes()})
        call = as_call(f"{model}.agent", "q", **learning)
        return Agent._wrap(self._native.agent(table, is_policy, given), call, self.rules._read)

    def __reduce__(self) -> tuple[Any, ...]:
        return Mdp, (self.rules,)

    def __repr__(self) -> str:
        return f"<Mdp: {self.shape[0]} states, {self.shape[1]} actions; {self.rules}>"


def mdp(rules: RulesLike = None, **changes: Any) -> Mdp:
    """The game as a Markov decision process of at most 50,000 states. See `Mdp`.

    The shoe is infinite, unless ``rules`` is given or a keyword describes the cards, as ``decks``,
    ``ranks`` and ``deal`` do. A finite shoe must be small, since its cards are part of the state.

    >>> round(mdp("cliff").values().start_value, 4)
    0.5369
    """
    return Mdp(markov_rules(rules, changes))


def markov_rules(rules: RulesLike, changes: Mapping[str, Any]) -> Rules:
    """The rules, with an infinite shoe if nothing is said of the cards."""
    is_open = rules is None and not OF_THE_CARDS & changes.keys()
    return resolve(rules, {"decks": "infinite", **changes} if is_open else changes)


def model_for(table: Any, game: Rules) -> Mdp | None:
    """The game's model, if it has one and the table has a row for each of its states."""
    try:
        model = Mdp(game) if np.ndim(table) == 1 or len(game.actions) in np.shape(table) else None
    except ValueError:
        return None
    return model if model and by_state(table, model.shape) else None


def on_finite_shoe(table: Any, game: Rules) -> Table | None:
    """A table for the model of a flat game with an infinite shoe, to be played on a finite one.

    Such a model's states are numbered by the hand and then by the card, which both can be seen.
    """
    if game.decks == "infinite" or game.mode != "flat" or game.bankroll or game.live_odds:
        return None
    cards, first = len(game.cards), game.ranks * game.suits * game.decks - 1
    if (fitted := by_state(table, (cards * (game.deal - 1) + 1, len(game.actions)))) is None:
        return None
    rows, is_policy = fitted
    return Table(
        "remaining", lambda seen: rows[(first - seen[:, 1]) * cards + seen[:, 0]], is_policy
    )
