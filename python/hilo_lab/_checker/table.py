"""The history of one of a program's tables, or of a pair of them, by state and action."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, takewhile
from typing import Any

import numpy as np

from hilo_lab._checker.findings import Array, Place
from hilo_lab._checker.layout import Layout, layout_of
from hilo_lab._checker.scope import Name, Numbers
from hilo_lab._checker.snapshots import Key, cells
from hilo_lab._checker.watcher import JUDGED, UNSEEN, Episode, Step, Watcher, Write

# A row and a column. A table of state values has one column.
Cell = tuple[int, int]
USUAL_NAME = re.compile(r"_?(q|v($|_|al)|theta|θ|h$|pref|logit)|.*(value|table)", re.I)


@dataclass(eq=False)
class Update:
    episode: Episode
    # The number of steps that the episode had taken.
    after: int
    half: int
    cell: Cell
    # Every value just before it: by half, row and column.
    before: Array
    new: float
    place: Place | None
    numbers: Numbers

    @property
    def old(self) -> float:
        return float(self.before[self.half][self.cell])


class Table:
    def __init__(
        self, watcher: Watcher, names: tuple[Name, ...], layout: Layout, actions: int
    ) -> None:
        self.names, self.layout, self.name = names, layout, str(names[0][-1])
        self.width = 1 if layout.action_part is None else actions
        self.halves = 1 if layout.half_part is None else 2
        self._rows = {row: place for place, row in enumerate(dict.fromkeys(layout.rows.values()))}
        episodes = (episode for episode in watcher.episodes if episode.kind != "ties")
        writes = [it for episode in episodes for it in episode.writes if it.table in names]
        # A dict's cell may be made and updated at once, and then starts as the others do.
        fresh = Counter(write.new for write in writes if write.old is None).most_common(1)
        self._default = fresh[0][0] if fresh and fresh[0][1] > 2 else 0.0
        self.values, self.at_start = map(self._array, (watcher.first, watcher.before_search))
        # For each episode that was watched: its updates, and the values at each step and after.
        self.updates: dict[Episode, list[Update]] = {}
        self.seen: dict[Episode, list[Array]] = {}
        for episode in takewhile(lambda it: not self._starts_afresh(it), watcher.episodes):
            if episode.writes or episode.kind not in UNSEEN:
                self._follow(episode)
        # Episodes that change nothing are taken for an evaluation.
        self.training = [
            it for it in self.seen if it.kind not in (*UNSEEN, "masked") and self.updates[it]
        ]
        self.judged = [episode for episode in self.training if episode.kind in JUDGED]
        self.plain = [
            it for it in self.judged if len({*map(self.row_of, it.steps)}) == len(it.steps)
        ]

    def _starts_afresh(self, episode: Episode) -> bool:
        """Whether another run begins after it, which sets many cells to one value at once."""
        writes = (it for it in episode.writes if it.table in self.names and it.old is not None)
        fills = Counter((id(it.numbers), it.new) for it in writes)
        return episode.kind != "ties" and max(fills.values(), default=0) > max(
            len(episode.steps), 7
        )

    def _array(self, copies: dict[Name, Any]) -> Array:
        values = np.full((self.halves, len(self._rows) + 1, self.width), self._default)
        # A further row stands for the states whose row is not known.
        values[:, -1] = 0
        for name in self.names:
            for key, value in cells(copies.get(name)):
                if place := self.place(name, key):
                    values[place] = value
        return values

    def place(self, name: Name, key: Key) -> tuple[int, int, int] | None:
        half, row, column = self.layout.cell((name, *key))
        is_known = half is not None and row in self._rows and column is not None
        return (half or 0, self._rows[row], column or 0) if is_known else None

    def _follow(self, episode: Episode) -> None:
        self.updates[episode], self.seen[episode] = [], [self.values]
        writes = [write for write in episode.writes if write.table in self.names]
        made = Counter((id(it.numbers), it.key[:-1]) for it in writes if it.old is None)
        finals = {self.row(it.following) for it in episode.steps[-1:]} - {
            *map(self.row_of, episode.steps)
        }

        def is_fill(write: Write) -> bool:
            is_new_row = self.width > 1 and made[id(write.numbers), write.key[:-1]] > 1
            return write.old is None and (write.new == self._default or (is_new_row and is_random))

        is_random = all(write.new != self._default for write in writes if write.old is None)
        for taken in range(1, len(episode.steps) + 1):
            for write in sorted(
                (it for it in writes if it.after == taken), key=lambda it: not is_fill(it)
            ):
                if place := self.place(write.table, write.key):
                    before, self.values = self.values, self.values.copy()
                    self.values[place] = write.new
                    # Setting the final state's values to 0 is the textbook's way to end an episode.
                    if not is_fill(write) and (write.new or place[1] not in finals):
                        at = (write.place, write.numbers)
                        self._add(
                            Update(episode, taken, place[0], place[1:], before, write.new, *at)
                        )
            self.seen[episode].append(self.values)

    def _add(self, update: Update) -> None:
        """An update may be written as two statements, such as ``*=`` and then ``+=``."""
        updates = self.updates[update.episode]
        for last in updates[-1:]:
            is_same = (last.after, last.half, last.cell) == (update.after, update.half, update.cell)
            if (
                is_same
                and last.place
                and update.place
                and 0 < update.place.line - last.place.line < 3
            ):
                last.new, last.place = update.new, update.place
                return
        updates.append(update)

    def row(self, state: Key) -> int:
        return self._rows.get(self.layout.rows.get(state, ()), len(self._rows))

    def row_of(self, step: Step) -> int:
        return self.row(step.state)

    def cell(self, state: Key, action: int) -> Cell:
        return self.row(state), action if self.width > 1 else 0

    def cell_of(self, step: Step) -> Cell:
        return self.cell(step.state, step.action)

    def label(self, cell: Cell) -> str:
        """A cell as the program would write it."""
        parts, at = [*[*self._rows, ("?",)][cell[0]]], self.layout.action_part
        if at is not None:
            parts.insert(at - 1 - (0 < (self.layout.half_part or 0) < at), cell[1])
        return f"{self.name}[{', '.join(map(str, parts))}]"


def tables_of(watcher: Watcher, actions: int) -> Iterator[Table]:
    """Each table that may be the one that is learned, the likeliest first."""
    episodes = [episode for episode in watcher.episodes if episode.kind in JUDGED]
    writes = [write for episode in episodes for write in episode.writes]
    counts = Counter(write.table for write in writes if not write.new.is_integer())

    def likelihood(name: Name) -> tuple[bool, bool, int]:
        is_usual = USUAL_NAME.match(name[-1])
        return not re.search(r"sum|total|count|model", name[-1], re.I), bool(is_usual), counts[name]

    names = sorted((name for name in counts if counts[name] >= 20), key=likelihood, reverse=True)[
        :4
    ]
    keys = {name: {key for key, _ in cells(watcher.latest[name])} for name in names}

    def are_halves(pair: tuple[Name, Name]) -> bool:
        """The two tables of Double Q-learning take turns, or are named alike."""
        first, second = (
            {(it.after, at) for at in episodes for it in at.writes if it.table == name}
            for name in pair
        )
        are_alike = (
            pair[0][-1] != pair[1][-1]
            and len(pair[0][-1]) == len(pair[1][-1]) > 1
            and likelihood(pair[0])[1]
            and likelihood(pair[1])[1]
        )
        return len(first & second) < 0.1 * len(first) or are_alike

    pairs = [pair for pair in combinations(names, 2) if are_halves(pair)]
    for group in [*pairs[:1], *((name,) for name in names)]:
        changed = [
            {
                (it.table, *it.key)
                for it in episode.writes
                if it.table in group and (it.old or it.new)
            }
            for episode in episodes
        ]
        known = [(name, *key) for name in group for key in keys[name]]
        layout = layout_of(episodes, changed, known, actions)
        if layout and layout.quality[0] >= 0.3:
            yield Table(watcher, group, layout, actions)
