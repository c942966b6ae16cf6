"""The right update of each learner of values, and the known ways to get it wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from hilo_lab._checker.batch import WHOLE, Batch, pick
from hilo_lab._checker.findings import Array
from hilo_lab._checker.returns import WAYS, returns_of
from hilo_lab._checker.scope import Name

# A constant, or else one of the program's numbers and whether that is the chance of not exploring.
Epsilon = float | tuple[Name, bool]


class Next(NamedTuple):
    """The next state's row in the updated table and in the other, its action, and ε."""

    q: Array
    other: Array
    action: Array
    epsilon: Array
    batch: Batch

    @property
    def best(self) -> Array:
        return np.asarray(self.q.max(axis=1))

    def expected(self, rest: Array) -> Array:
        return np.asarray((1 - self.epsilon) * self.best + self.epsilon * rest)


def _at_best(chooser: Array, valuer: Array) -> Array:
    """NaN where it matters how a tie is broken."""
    tied = np.where(chooser == chooser.max(axis=1, keepdims=True), valuer, np.nan)
    return np.where(
        np.nanmax(tied, axis=1) == np.nanmin(tied, axis=1), np.nanmax(tied, axis=1), np.nan
    )


# What a target takes for the value of all that comes later.
LATER: dict[str, Callable[[Next], Array]] = {
    "taken": lambda it: pick(it.q, it.action),
    "best": lambda it: it.best,
    "best allowed": lambda it: np.where(it.batch.allowed, it.q, -np.inf).max(axis=1),
    "expected": lambda it: it.expected(it.q.mean(axis=1)),
    # Some books explore only among the other actions.
    "expected of others": lambda it: it.expected(
        (it.q.sum(axis=1) - it.best) / (it.q.shape[1] - 1)
    ),
    "double": lambda it: _at_best(it.q, it.other),
    "nothing": lambda it: 0 * it.best,
    "mean": lambda it: it.q.mean(axis=1),
    "lowest": lambda it: it.q.min(axis=1),
    "argmax": lambda it: it.q.argmax(axis=1),
    "best from zero": lambda it: np.maximum(it.best, 0),
    "same action": lambda it: pick(it.q, it.batch.columns[:, 0]),
    "same row": lambda it: it.batch.ahead(0).max(axis=1),
    "same cell": lambda it: it.batch.old,
    "same row, next action": lambda it: pick(it.batch.ahead(0), it.action),
    "too much": lambda it: it.expected(it.q.sum(axis=1)),
    "too much of others": lambda it: it.expected(it.q.sum(axis=1) - it.best),
    "too little": lambda it: it.expected((it.q.sum(axis=1) - it.best) / it.q.shape[1]),
    "each tie in full": lambda it: (
        it.expected(it.q.mean(axis=1))
        + (1 - it.epsilon) * it.best * ((it.q == it.best[:, None]).sum(axis=1) - 1)
    ),
    "best of other": lambda it: it.other.max(axis=1),
    "swapped": lambda it: _at_best(it.other, it.q),
}
_OF_ANY_TABLE = {"nothing": "no-bootstrap", "same row": "bootstraps-from-same-state"}
_OF_ACTIONS = {
    **dict.fromkeys(["same cell", "same row, next action"], "bootstraps-from-same-state"),
    **dict.fromkeys(["too much", "too much of others", "too little"], "expectation-weights"),
    "each tie in full": "expectation-ties",
    "mean": "mean-target",
    "lowest": "lowest-target",
    "argmax": "argmax-in-place-of-max",
    "best from zero": "max-starts-at-zero",
    "same action": "same-action-target",
}
_OF_TWO_TABLES = {
    "best": "one-table-target",
    "best of other": "one-table-target",
    "swapped": "tables-swapped",
}


@dataclass(frozen=True)
class Rule:
    algorithm: str
    gamma: float
    # A key of `LATER`, or else the value that suits the update best: that of "any" next action, or
    # one from "anywhere" in the table.
    later: str = "nothing"
    steps: int = 1
    epsilon: Epsilon = 0.0
    fault: str | None = None
    # A place in `returns.WAYS`, for a rule that takes the whole return.
    way: int = 0

    def epsilons(self, batch: Batch) -> Array:
        if not isinstance(self.epsilon, tuple):
            return np.full(len(batch), self.epsilon)
        values = batch.numbers.get(self.epsilon[0], np.full(len(batch), np.inf))
        return 1 - values if self.epsilon[1] else values

    def rewards(self, batch: Batch) -> Array:
        if self.way:
            return batch.of_step(returns_of(batch.episodes, self.way, self.gamma))
        total = batch.rewards[:, : self.steps] @ self.gamma ** np.arange(self.steps)
        return np.asarray(total * (self.gamma if self.fault == "discounts-the-reward" else 1))

    def values_later(self, batch: Batch) -> Array:
        lag = self.steps
        goes_on = (lag < batch.left) | (self.fault == "bootstraps-past-end")
        if self.later in ("any", "anywhere"):
            values = batch.ahead(lag) if self.later == "any" else batch.own.reshape(len(batch), -1)
            return self._suiting(batch, values * goes_on[:, None])
        rows = batch.ahead(lag), batch.ahead(lag, of_other=True)
        later = LATER[self.later](Next(*rows, batch.columns[:, lag], self.epsilons(batch), batch))
        return np.where(goes_on, later, 0)

    def _suiting(self, batch: Batch, values: Array) -> Array:
        """The value that implies a step size nearest to one of the program's numbers, or to 1/n."""
        errors = (self.rewards(batch) - batch.old)[:, None] + self.gamma**self.steps * values
        alpha = (batch.new - batch.old)[:, None] / errors
        known = [1 / np.round(1 / alpha), *(it[:, None] for it in batch.numbers.values())]
        gaps = np.nan_to_num(np.abs([it / alpha - 1 for it in known]), nan=np.inf)
        return pick(values, gaps.min(axis=0).argmin(axis=1))

    def target(self, batch: Batch) -> Array:
        power = 1 if self.fault == "bootstrap-discount" else self.steps
        target = self.rewards(batch) + self.gamma**power * self.values_later(batch)
        return np.asarray(target * ((batch.left > 1) | (self.fault != "drops-last-reward")))

    def error(self, batch: Batch) -> Array:
        """What a step size multiplies."""
        error = self.target(batch) - batch.old * (self.fault != "no-old-value")
        return np.asarray(-error if self.fault == "wrong-sign" else error)


def right_rules(batch: Batch, gamma: float, epsilons: list[Epsilon]) -> Iterator[Rule]:
    """The rules that suit the shape of the batch's table."""
    if batch.table.halves == 2:
        yield Rule("double-q", gamma, "double")
    elif batch.table.width == 1:
        yield Rule("td-prediction", gamma, "taken")
        yield Rule("mc-prediction", gamma, steps=WHOLE)
    else:
        yield Rule("q-learning", gamma, "best")
        yield Rule("sarsa", gamma, "taken")
        for epsilon in epsilons:
            yield Rule("expected-sarsa", gamma, "expected", epsilon=epsilon)
            yield Rule("expected-sarsa", gamma, "expected of others", epsilon=epsilon)
        yield Rule("mc-control", gamma, steps=WHOLE)
        yield from (Rule("n-step-sarsa", gamma, "taken", steps) for steps in range(2, WHOLE - 1))


def slips(right: Rule, batch: Batch) -> Iterator[Rule]:
    """The wrong rules that differ from a right one in one thing."""
    yield from (replace(right, fault=fault) for fault in ("no-old-value", "wrong-sign"))
    if right.steps == WHOLE:
        yield from (
            replace(right, fault=fault, way=way) for way, (fault, _) in enumerate(WAYS) if way
        )
        return
    is_sarsa, table = right.later == "taken", batch.table
    yield from (
        replace(right, fault=fault) for fault in ("discounts-the-reward", "drops-last-reward")
    )
    if right.steps > 1:
        yield replace(right, fault="bootstrap-discount")
        yield replace(right, fault="q-learning-target", later="best")
    others = (
        _OF_ANY_TABLE
        | (_OF_TWO_TABLES if table.halves == 2 else {})
        | (_OF_ACTIONS if table.width > 1 else {})
    )
    yield from (replace(right, fault=fault, later=later) for later, fault in others.items())
    if table.width > 1:
        yield replace(
            right, fault="action-drawn-again" if is_sarsa else "sarsa-target", later="any"
        )
    yield replace(right, fault="bootstraps-past-end", later="any" if is_sarsa else right.later)
    yield replace(right, fault="value-of-another-state", later="anywhere")
