"""Checks policy evaluation and value iteration on two small MDPs with loops."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from hilo_lab._text import message
from hilo_lab.exercises._faults import Fault, Table, as_table, number

# The states, actions, γ and range of rewards. The second has only costs, and shares no number with
# the first, so that a number written into the code shows.
PROBLEMS = ((7, 3, 0.9, (-1, 3)), (8, 4, 0.75, (-5, -2.5)))
# Stopping once no value moves by 0.001 leaves less error than this. Every known slip leaves more.
TOLERANCE = 0.005
Outcomes = list[tuple[float, int, float, bool]]
Transitions = dict[int, dict[int, Outcomes]]


def _transitions(
    rng: np.random.Generator, states: int, actions: int, pay: tuple[float, float]
) -> Transitions:
    """Hi-Lo never returns to a state, so one backward sweep would solve it. This game does."""
    last = states - 1

    def outcomes() -> Outcomes:
        chances = rng.permutation([0.5, 0.25, 0.1]).tolist()
        first, second = rng.choice(last, 2, replace=False).tolist()
        *rewards, final = rng.uniform(*pay, 4).round(1).tolist()
        # As in FrozenLake, a next state can be listed twice.
        going = zip(chances, (first, second, first), rewards, [False] * 3, strict=True)
        return [(0.15, last, round(final + 2, 1), True), *going]

    table = {state: {action: outcomes() for action in range(actions)} for state in range(last)}
    # The last action is clearly the best in one state, so that leaving it out shows.
    table[1][actions - 1] = [(it[0], it[1], pay[1] + 2, it[3]) for it in table[1][actions - 1]]
    return table | {last: {action: [(1.0, last, 0.0, True)] for action in range(actions)}}


@dataclass(frozen=True)
class Backup:
    """One way to work out a state's value. Its defaults are right."""

    # Gives the value of each state from the Q values.
    combine: Callable[[Table], Table]
    gamma: float
    reward_factor: float = 1.0
    counts_last_reward: bool = True
    looks_ahead: bool = True
    outcomes: Callable[[Outcomes], Outcomes] = list

    def q(self, table: Transitions, v: Table) -> Table:
        def value(state: int, outcomes: Outcomes) -> float:
            return sum(
                chance * self.reward_factor * reward
                + chance * self.gamma * v[following if self.looks_ahead else state]
                for chance, following, reward, ends in self.outcomes(outcomes)
                if self.counts_last_reward or not ends
            )

        return np.array([[value(at, each) for each in row.values()] for at, row in table.items()])

    def sweeps(self, table: Transitions, in_place: bool = False) -> Iterator[Table]:
        v = np.zeros(len(table))
        while True:
            for states in range(len(v)) if in_place else [slice(None)]:
                v[states] = self.combine(self.q(table, v))[states]
            yield v.copy()

    def solved(self, table: Transitions) -> Table:
        return next(v for sweep, v in enumerate(self.sweeps(table)) if sweep == 100)


def _slips(right: Backup, policy: Table | None) -> Iterator[tuple[str, Backup]]:
    def evenly(outcomes: Outcomes) -> Outcomes:
        return [(1 / len(outcomes), *rest) for _, *rest in outcomes]  # type: ignore[misc]

    yield "no-discount", replace(right, gamma=1.0)
    yield "no-bootstrap", replace(right, gamma=0.0)
    yield "discounts-the-reward", replace(right, reward_factor=right.gamma)
    yield "fixed-gamma", replace(right, gamma=0.9)
    yield "bootstraps-from-same-state", replace(right, looks_ahead=False)
    yield "drops-last-reward", replace(right, counts_last_reward=False)
    yield "ignores-probabilities", replace(right, outcomes=evenly)
    yield "keeps-one-outcome", replace(right, outcomes=lambda outcomes: outcomes[-1:])
    yield "keeps-one-outcome", replace(right, outcomes=lambda outcomes: outcomes[:1])
    if policy is None:
        yield "mean-in-place-of-max", replace(right, combine=lambda q: q.mean(axis=1))
        yield "takes-the-lowest", replace(right, combine=lambda q: q.min(axis=1))
        yield "keeps-one-action", replace(right, combine=lambda q: q[:, -1])
        yield "argmax-in-place-of-max", replace(right, combine=lambda q: q.argmax(axis=1))
        yield "max-starts-at-zero", replace(right, combine=lambda q: q.max(axis=1, initial=0))
        yield "misses-actions", replace(right, combine=lambda q: q[:, :3].max(axis=1))
    else:
        likeliest = policy.argmax(axis=1)
        yield "max-in-place-of-policy", replace(right, combine=lambda q: q.max(axis=1))
        yield "ignores-the-policy", replace(right, combine=lambda q: q.mean(axis=1))
        yield "ignores-the-policy", replace(right, combine=lambda q: q[range(len(q)), likeliest])
        yield "keeps-one-action", replace(right, combine=lambda q: (policy * q)[:, -1])
        yield "misses-actions", replace(right, combine=lambda q: (policy * q)[:, :3].sum(axis=1))


def _named(got: Table, table: Transitions, right: Backup, policy: Table | None) -> str:
    if not np.isfinite(got).all():
        return "diverges"
    # One sweep on a copy also gives the rewards alone. Values that only fell point to a lost abs().
    if (got <= 0).all() and np.allclose(got, next(right.sweeps(table)), rtol=0, atol=1e-6):
        return "stops-too-early"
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
    for states, actions, gamma, pay in PROBLEMS:
        table = _transitions(rng, states, actions, pay)
        shares = [0.6, 0.3, 0.1] if actions == 3 else [0.4, 0.3, 0.2, 0.1]
        policy = rng.permuted(np.tile(shares, (states, 1)), axis=1) if has_policy else None
        _check_on(function, table, policy, gamma)


def _check_on(
    function: Callable[..., Any], table: Transitions, policy: Table | None, gamma: float
) -> None:
    right = Backup(lambda q: q.max(axis=1) if policy is None else (policy * q).sum(axis=1), gamma)
    given = copy.deepcopy((table, gamma) if policy is None else (table, policy, gamma))
    got, wanted = as_table(function(*given), (len(table),)), right.solved(table)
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
        f"{chance:g} × ({reward:g} + {gamma} × {number(wanted[following])})"
        for chance, following, reward, _ in table[state][0]
    )
    raise Fault(
        _named(got, table, right, policy),
        message("check-first-cell", cell=f"v[{state}]"),
        message("check-expected", sum=f"v[{state}] = {working} = {wanted[state]:.4f}"),
        message("check-first-action", sum=f"{first} = {q[0]:.4f}"),
        message("check-got", sum=f"v[{state}] = {got[state]:.4f}"),
    )
