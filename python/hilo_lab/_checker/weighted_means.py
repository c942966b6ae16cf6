"""Judges an answer to `off-policy-mc` by the values that it returns, however it keeps its sums."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np

from hilo_lab._checker.choices import check_sampling
from hilo_lab._checker.findings import Array, Fault, Passed, number
from hilo_lab._checker.returns import returns_of
from hilo_lab._checker.watcher import Episode
from hilo_lab._text import Message, message


def _from_here_on(ratios: Array) -> Array:
    return np.cumprod(ratios[::-1])[::-1]


# The weight of each step of an episode, from its actions' chances under the two policies.
WEIGHTS: dict[str | None, Callable[[Array, Array], Array]] = {
    None: lambda pi, b: _from_here_on(pi / b),
    "weight-too-late": lambda pi, b: np.append(_from_here_on(pi / b)[1:], 1),
    "weight-not-multiplied": lambda pi, b: pi / b,
    "no-weights": lambda pi, b: np.ones(len(b)),
}


def _visits(episodes: list[Episode], given: dict[str, Any], fault: str | None) -> Iterator[Any]:
    """Each step's state, return and weight, and whether it is its state's first in the episode."""
    for episode, returns in returns_of(episodes, 0, given["gamma"]).items():
        states = [step.state[0] for step in episode.steps]
        cells = (states, [step.action for step in episode.steps])
        weights = WEIGHTS[fault](given["target"][cells], given["behaviour"][cells])
        firsts = [state not in states[:at] for at, state in enumerate(states)]
        yield from zip(states, returns, weights, firsts, strict=True)


def judged(episodes: list[Episode], given: dict[str, Any], v: Array) -> Passed:
    steps = [step for episode in episodes for step in episode.steps]
    chances = given["behaviour"][[step.state[0] for step in steps]]
    check_sampling("ignores-the-behaviour", chances, np.array([it.action for it in steps]))
    if len(v) != len(given["behaviour"]):
        raise Fault("wrong-shape")
    if not np.isfinite(v).all():
        raise Fault("divides-by-zero")
    shown: list[Message] = []
    for fault, only_firsts in product(WEIGHTS, (False, True)):
        states, g, w, is_first = map(np.array, zip(*_visits(episodes, given, fault), strict=True))
        kept = is_first | (not only_firsts)
        sums, weights, counts, nonzero = (
            np.bincount(states, it * kept, len(v)) for it in (w * g, w, np.ones(len(w)), w > 0)
        )
        known = weights > 0
        for kind, total in (("weighted", weights), ("ordinary", counts), (None, nonzero)):
            if np.allclose(v[known], (sums / total)[known], rtol=1e-4, atol=1e-6):
                if fault or not kind:
                    raise Fault(fault or "skips-zero-weights", *shown)
                found = message(
                    "check-sampling", count=len(episodes), kind=kind, gamma=given["gamma"]
                )
                return Passed("off-policy-mc", [found])
            if not shown:
                at = int(np.nanargmax(np.abs(v - sums / total)))
                mean = f"{number(sums[at])} / {number(total[at])} = {sums[at] / total[at]:.4f}"
                shown = [
                    message("check-expected", sum=f"v[{at}] = Σ W G / Σ W = {mean}"),
                    message("check-got", sum=f"v[{at}] = {v[at]:.4f}"),
                ]
    raise Fault("wrong-values", *shown)
