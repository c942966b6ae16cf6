"""Reads an array as a policy if its rows are probabilities, and otherwise as Q values."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hilo_lab import _native
from hilo_lab._bridge import part_sizes
from hilo_lab._policies import are_probabilities, as_numbers, refuse_gaps
from hilo_lab._rules import Rules
from hilo_lab._text import message, say

Numbers = NDArray[np.float64]
# Takes observations, and returns a row with a number for each action.
Rows = Callable[[NDArray[Any]], Numbers]


class ShapeError(ValueError):
    """An array is not shaped for any observation."""


@dataclass(frozen=True)
class Table:
    """An array that can be looked up by observation."""

    observe: str
    rows: Rows
    is_policy: bool

    def chances(self, observations: NDArray[Any], masks: NDArray[np.int8], _: int) -> Numbers:
        return as_played(self.rows(observations), masks == 1, self.is_policy)


def as_played(rows: Numbers, allowed: NDArray[np.bool_], is_policy: bool) -> Numbers:
    """The chance of each action. Q values are played greedily among the allowed actions."""
    if not is_policy:
        highest = np.where(allowed, rows, -np.inf).max(axis=1, keepdims=True)
        rows = (rows == highest) & allowed
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


def numbers_of(array: Any) -> Numbers:
    numbers = as_numbers(array, message("python-array"))
    refuse_gaps(numbers, message("python-array"))
    return numbers


def by_observation(array: Any, rules: Rules, observe: str | None) -> Table:
    """Only the rows of observations in which a call is made decide whether it is a policy."""
    numbers = numbers_of(array)
    readings = readings_of(numbers, rules, observe)
    for name, rows in readings if (numbers >= 0).all() else []:
        if are_probabilities(rows(_native.Observer(rules._native, name).open_observations()[0])):
            return Table(name, rows, is_policy=True)
    return Table(*readings[0], is_policy=False)


def readings_of(q: Numbers, rules: Rules, observe: str | None) -> list[tuple[str, Rows]]:
    """Each way in which the array fits an observation, those with the action first before the rest.

    Without ``observe``, the array's shape says which observation it is for.
    """
    if observe == "features":
        raise ValueError(say("python-array-features"))
    possible = ["counts"] if rules._observe(None) == "counts" else ["card", "remaining", "counts"]
    possible += (
        ["running-count"] if rules.tags and rules.decks != "infinite" and possible[1:] else []
    )
    actions, shapes = len(rules.actions), []
    first, last = list[tuple[str, Rows]](), list[tuple[str, Rows]]()
    for name in [observe] if observe else possible:
        observer = _native.Observer(rules._native, name)
        sizes = part_sizes(observer)
        layouts: list[tuple[list[int], Any]] = [(sizes, None)]
        if name == "counts" and q.ndim == 2 and not (first or last):
            listed = np.ravel_multi_index(tuple(observer.open_observations()[0].T), sizes)
            layouts.append(([len(listed)], listed))
        for shape, columns in layouts:
            shapes.append((actions, *shape))
            if q.shape == (actions, *shape):
                first.append((name, _look_up(q.reshape(actions, -1), sizes, columns)))
            if q.shape == (*shape, actions):
                last.append((name, _look_up(q.reshape(-1, actions).T, sizes, columns)))
    if not (first or last):
        fitting = ", ".join(map(str, dict.fromkeys(shapes)))
        raise ShapeError(say("python-array-shape", shape=q.shape, shapes=fitting))
    return first + last


def _look_up(q: Numbers, sizes: list[int], listed: Any) -> Rows:
    """``q`` has a column for each observation, or for each of those that are ``listed``."""

    def rows(observations: NDArray[Any]) -> Numbers:
        columns = np.ravel_multi_index(tuple(observations.reshape(-1, len(sizes)).T), sizes)
        return q[:, columns if listed is None else np.searchsorted(listed, columns)].T

    return rows


def by_state(array: Any, shape: tuple[int, int]) -> tuple[Numbers, bool] | None:
    """A row for each state of a model, and whether they are a policy; None if it does not fit.

    One action for each state is a policy too. The last state's row is never used.
    """
    numbers = numbers_of(array)
    if numbers.shape == shape[:1] and np.isin(numbers, range(shape[1])).all():
        numbers = np.eye(shape[1])[numbers.astype(int)]
    if numbers.shape not in (shape, shape[::-1]):
        return None
    rows = np.array(numbers if numbers.shape == shape else numbers.T)
    rows[-1] = 1 / shape[1]
    return rows, are_probabilities(rows)
