"""Judges Monte Carlo by its tables alone, for a program that averages only after training."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from hilo_lab._checker.findings import Array, Fault, Passed, Task, Unsure, number
from hilo_lab._checker.returns import WAYS, returns_of
from hilo_lab._checker.running import Run
from hilo_lab._checker.scope import NUMBER
from hilo_lab._checker.settings import check_discount, discounts
from hilo_lab._checker.snapshots import cells, copied
from hilo_lab._checker.watcher import Episode
from hilo_lab._text import message

# With more episodes than this the program is run again, with its loops cut short.
MOST_EPISODES = 400
ALGORITHMS = (None, "mc-prediction", "mc-control")
# The fault's name, and the returns that count out of those of a cell's visits in one episode.
VISITS: list[tuple[str | None, Callable[[list[float]], list[float]]]] = [
    (None, lambda returns: returns[:1]),
    (None, lambda returns: returns),
    ("last-visit", lambda returns: returns[-1:]),
    ("one-return-for-all-visits", lambda returns: returns[:1] * len(returns)),
]


def _visits(
    episodes: list[Episode], way: int, gamma: float, has_actions: bool
) -> list[list[list[float]]]:
    """The returns that followed each cell, episode by episode."""
    found: defaultdict[Any, defaultdict[Episode, list[float]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for episode, returns in returns_of(episodes, way, gamma).items():
        for step, value in zip(episode.steps, returns, strict=True):
            found[step.state, has_actions and step.action][episode].append(value)
    return [[*by_episode.values()] for by_episode in found.values()]


def judged(run: Run, task: Task) -> Passed:
    """Looks for the means of the returns among the program's numbers."""
    scope = run.watcher.scope
    ((site, _),) = Counter(it.site for it in run.watcher.episodes).most_common(1)
    episodes = [episode for episode in run.watcher.episodes if episode.site == site]
    found = [
        it
        for _, it in scope.walk()
        if not isinstance(it, NUMBER) and id(it) not in run.watcher.ignored
    ]
    tables = [np.unique([value for _, value in cells(copied(it))]) for it in [*found, run.result]]
    tables, numbers = [it for it in tables if 8 <= len(it) <= 200], scope.numbers()

    def is_held(values: list[float], table: Array) -> bool:
        return bool(
            np.isclose(np.array(values)[:, None], table, rtol=1e-5, atol=1e-7).any(axis=1).all()
        )

    gammas = discounts(task, numbers, scope.literals)
    for way, has_actions in product(range(len(WAYS)), (False, True)):
        for gamma in gammas[: 2 if way else 5]:
            by_cell = _visits(episodes, way, gamma, has_actions)
            for fault, choose in VISITS[: 2 if way else None]:
                returns = [
                    [value for visits in each for value in choose(visits)] for each in by_cell
                ]
                sums = np.array([*map(sum, returns)])
                if any(is_held([*(sums / [*map(len, returns)])], table) for table in tables):
                    if fault := WAYS[way][0] or fault:
                        raise Fault(fault)
                    run.watcher.defaults.check(gamma, numbers)
                    check_discount(gamma, task, numbers, None)
                    if task.algorithm == "mc-control":
                        raise Unsure(message("unsure-no-table"))
                    return Passed(
                        "mc-prediction",
                        [message("check-averages", count=len(episodes), gamma=number(gamma))],
                    )
                for table in tables if not way else []:
                    counts = sums[:, None] / table
                    is_count = (np.abs(counts - counts.round()) < 1e-8) & (counts > 0.5)
                    if (
                        is_count.any(axis=1).all()
                        and (is_count & (counts > 1.5)).any(axis=1).mean() > 0.5
                    ):
                        raise Fault("wrong-count")
    raise Unsure(message("unsure-no-table"))
