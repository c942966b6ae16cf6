"""Checks policy evaluation and value iteration on a small MDP with loops."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from hilo_lab._text import message
from hilo_lab.exercises._faults import Fault, Table, as_table, number

STATES, ACTIONS, GAMMA = 7, 3, 0.9
# Stopping once no value moves by 0.001 leaves less error than this. Every known slip leaves more.
TOLERANCE = 0.005
Outcomes = list[tuple[float, int, float, bool]]
Transitions = dict[int, dict[int, Outcomes]]


def _transitions(rng: np.random.Generator) -> Transitions:
    """Hi-Lo never returns to a state, so one backward sweep would solve it. This game does."""
    last = STATES - 1

    def outcomes() -> Outcomes:
        chances = rng.permutation([0.5, 0.25, 0.1]).tolist()
        first, second = rng.choice(last, 2, replace=False).tolist()
        *rewards, final = rng.uniform(-1, 3, 4).round(1).tolist()
        # As in FrozenLake, a next state can be listed twice.
        going = zip(chances, (first, second, first), rewards, [False] * 3, strict=True)
        return [(0.15, last, final + 2, True), *going]

    table = {state: {action: outcomes() for action in range(ACTIONS)} for state in range(last)}
    return table | {last: {action: [(1.0, last, 0.0, True)] for action in range(ACTIONS)}}


@dataclass(frozen=True)
class Backup:
    """One way to work out a state's value. Its defaults are right."""

    # Gives the value of each state from the Q values.
    combine: Callable[[Table], Table]
    gamma: float = GAMMA
    reward_factor: float = 1.0
    counts_last_reward: bool = True
    outcomes: Callable[[Outcomes], Outcomes] = list

    def q(self, table: Transitions, v: Table) -> Table:
        def value(outcomes: Outcomes) -> float:
            return sum(
                chance * (self.reward_factor * reward + self.gamma * v[state])
                for chance, state, reward, ends in self.outcomes(outcomes)
                if self.counts_last_reward or not ends
            )

        return np.array([[value(each) for each in row.values()] for row in table.values()])

    def sweeps(self, table: Transitions, in_place: bool = False) -> Iterator[Table]:
        v = np.zeros(STATES)
        while True:
            for states in range(STATES) if in_place else [slice(None)]:
                v[states] = self.combine(self.q(table, v))[states]
            yield v.copy()

    def solved(self, table: Transitions) -> Table:
        return next(v for sweep, v in enumerate(self.sweeps(table)) if sweep == 100)


def _slips(right: Backup, policy: Table | None) -> Iterator[tuple[str, Backup]]:
    def evenly(outcomes: Outcomes) -> Outcomes:
        return [(1 / len(outcomes), *rest) for _, *rest in outcomes]  # type: ignore[misc]

    yield "no-discount", replace(right, gamma=1.0)
    yield "no-bootstrap", replace(right, gamma=0.0)
    yield "discounts-the-reward", replace(right, reward_factor=GAMMA)
    yield "drops-last-reward", replace(right, counts_last_reward=False)
    yield "ignores-probabilities", replace(right, outcomes=evenly)
    yield "keeps-one-outcome", replace(right, outcomes=lambda outcomes: outcomes[-1:])
    yield "keeps-one-outcome", replace(right, outcomes=lambda outcomes: outcomes[:1])
    if policy is None:
        yield "mean-in-place-of-max", replace(right, combine=lambda q: q.mean(axis=1))
        yield "takes-the-lowest", replace(right, combine=lambda q: q.min(axis=1))
        yield "keeps-one-action", replace(right, combine=lambda q: q[:, -1])
    else:
        likeliest = policy.argmax(axis=1)
        yield "max-in-place-of-policy", replace(right, combine=lambda q: q.max(axis=1))
        yield "ignores-the-policy", replace(right, combine=lambda q: q.mean(axis=1))
        yield "ignores-the-policy", replace(right, combine=lambda q: q[range(STATES), likeliest])
        yield "keeps-one-action", replace(right, combine=lambda q: (policy * q)[:, -1])


def _named(got: Table, table: Transitions, right: Backup, policy: Table | None) -> str:
    if not np.isfinite(got).all():
        return "diverges"
    for name, slip in _slips(right, policy):
        if np.allclose(got, slip.solved(table), rtol=0, atol=2 * TOLERANCE):
            return name
    for in_place in (False, True):
        for _, v in zip(range(40), right.sweeps(table, in_place), strict=False):
            if np.allclose(got, v, rtol=0, atol=1e-6):
                return "stops-too-early"
    return "wrong-values"


def check_planner(function: Callable[..., Any], has_policy: bool, seed: int) -> None:
    rng = np.random.default_rng(seed)
    table = _transitions(rng)
    policy = rng.permuted(np.tile([0.6, 0.3, 0.1], (STATES, 1)), axis=1) if has_policy else None
    right = Backup(lambda q: q.max(axis=1) if policy is None else (policy * q).sum(axis=1))
    given = copy.deepcopy((table, GAMMA) if policy is None else (table, policy, GAMMA))
    got, wanted = as_table(function(*given), (STATES,)), right.solved(table)
    wrong = np.flatnonzero(~(np.abs(got - wanted) <= TOLERANCE))
    if not wrong.size:
        return
    state, q = int(wrong[0]), right.q(table, wanted)[wrong[0]]
    if policy is None:
        working = f"max({', '.join(map(number, q))})"
    else:
        working = " + ".join(
            f"{share:g} × {number(it)}" for share, it in zip(policy[state], q, strict=True)
        )
    first = " + ".join(
        f"{chance:g} × ({reward:g} + {GAMMA} × {number(wanted[following])})"
        for chance, following, reward, _ in table[state][0]
    )
    raise Fault(
        _named(got, table, right, policy),
        message("check-first-cell", cell=f"v[{state}]"),
        message("check-expected", sum=f"v[{state}] = {working} = {wanted[state]:.4f}"),
        message("check-first-action", sum=f"{first} = {q[0]:.4f}"),
        message("check-got", sum=f"v[{state}] = {got[state]:.4f}"),
    )
