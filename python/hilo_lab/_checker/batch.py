"""Updates side by side with the steps that they learn from, as arrays."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from hilo_lab._checker.findings import Array
from hilo_lab._checker.scope import Name
from hilo_lab._checker.settings import series
from hilo_lab._checker.table import Cell, Table, Update
from hilo_lab._checker.watcher import Episode

# No episode is longer, so a return of this many steps is the whole return.
WHOLE = 11
# The error of a value, as a share of its size. It allows for 32-bit floats.
ROUNDING = 1e-6
# An update, and the number of its step in the episode.
Pair = tuple[Update, int]


def are_step_sizes(change: Array, error: Array, size: Array, cell: Array) -> bool:
    """Whether each change is its error times a step size that lies in (0, 1], and is constant or
    falls, with time or with its cell's visits. ``size`` scales the rounding."""
    is_clear = np.abs(error) > 100 * ROUNDING * size
    if (np.abs(change) > 200 * ROUNDING * size)[np.abs(error) <= 100 * ROUNDING * size].any():
        return False
    alpha, cell = change[is_clear] / error[is_clear], cell[is_clear]
    margin = ROUNDING * size[is_clear] / np.abs(error[is_clear])
    if len(alpha) < max(6, len(change) / 2) or (alpha <= 0).any() or (alpha - margin > 1).any():
        return False

    def rises(order: Array) -> Array:
        return np.asarray(np.diff(alpha[order]) > margin[order][1:] + margin[order][:-1])

    by_cell = np.argsort(cell, kind="stable")
    if not rises(np.arange(len(alpha))).any():
        return True
    # Numbers that fall by chance would not come up again in other cells.
    recur = rises(np.argsort(alpha)).mean() < 0.6
    return bool(recur and not rises(by_cell)[np.diff(cell[by_cell]) == 0].any())


class Batch:
    def __init__(self, table: Table, pairs: list[Pair], episodes: list[Episode]) -> None:
        """``episodes`` were played in this order, and include those of the pairs."""
        self.table, self.episodes = table, episodes
        self.updates = np.array([update for update, _ in pairs])
        self.at = np.array([at for _, at in pairs])
        self.old, self.new = (
            np.array([getattr(it, side) for it in self.updates]) for side in ("old", "new")
        )
        self.cell = np.array([hash((it.half, it.cell)) for it in self.updates])
        self.allowed = np.array([it.episode.steps[at].allowed for it, at in pairs])
        self.own = np.array([it.before[it.half] for it in self.updates])
        self.other = np.array([it.before[it.half - 1] for it in self.updates])
        # By lag from the update's step. Past the end, the rewards are 0 and the state is the last.
        self.rewards, self.earlier = np.zeros((2, len(pairs), WHOLE))
        self.rows, self.columns = np.zeros((2, len(pairs), WHOLE + 1), int)
        self.left = np.array([len(it.episode.steps) - at for it, at in pairs])
        for place, (update, at) in enumerate(pairs):
            steps, left = update.episode.steps, self.left[place]
            self.rewards[place, :left] = [step.reward for step in steps[at:]]
            self.earlier[place, :at] = [step.reward for step in steps[:at]][::-1]
            self.rows[place] = table.row(steps[-1].following)
            self.rows[place, :left], self.columns[place, :left] = zip(
                *map(table.cell_of, steps[at:]), strict=True
            )

    def __len__(self) -> int:
        return len(self.updates)

    def only(self, mask: Array) -> Batch:
        part = copy.copy(self)
        vars(part).pop("numbers", None)
        vars(part).update(
            {key: it[mask] for key, it in vars(self).items() if isinstance(it, np.ndarray)}
        )
        return part

    @cached_property
    def numbers(self) -> dict[Name, Array]:
        """The program's numbers at each update."""
        return series([update.numbers for update in self.updates])

    def ahead(self, lag: int, of_other: bool = False) -> Array:
        """The row of the state that comes this many steps later."""
        return np.asarray(
            (self.other if of_other else self.own)[np.arange(len(self)), self.rows[:, lag]]
        )

    def of_step(self, by_episode: dict[Episode, list[float]]) -> Array:
        return np.array(
            [by_episode[it.episode][at] for it, at in zip(self.updates, self.at, strict=True)]
        )

    def visit_counts(self) -> Iterator[Array]:
        """How often each update's cell has been visited, counting first visits, and then all."""
        for distinct in (set, list):
            seen, counts = Counter[Cell](), {}
            for episode in self.episodes:
                seen.update(distinct(map(self.table.cell_of, episode.steps)))
                counts[episode] = seen.copy()
            yield np.array([counts.get(it.episode, seen)[it.cell] for it in self.updates], float)

    def fits(self, error: Array) -> bool:
        """Whether each update moves its cell by a share of this error, where that is not NaN."""
        size = 1 + np.abs(self.old) + np.abs(self.new)
        return are_step_sizes(self.new - self.old, error, size, self.cell)

    def step_sizes(self, error: Array) -> Array:
        is_clear = np.abs(error) > 0.01 * (1 + np.abs(self.old))
        return np.where(is_clear, (self.new - self.old) / np.where(is_clear, error, 1), np.nan)


def pick(rows: Array, columns: Array) -> Array:
    return np.asarray(rows[np.arange(len(rows)), columns])
