"""Works out which cell of a program's table belongs to which state and action."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from hilo_lab._checker.snapshots import Key
from hilo_lab._checker.watcher import Episode

# For each of some things, the numbers of the episodes in which it came up.
Occurrences = dict[Any, set[int]]


@dataclass
class Layout:
    """A cell's key starts with its table's name. One part may be the action, and one may say which
    of two tables is meant. The rest stand for the state."""

    action_part: int | None
    half_part: int | None
    rows: dict[Key, Key]
    actions: dict[Any, int]
    halves: dict[Any, int]
    # The share of changes that are in the row of a state of their episode, and tie-breakers.
    quality: tuple[float, ...] = ()

    @property
    def is_plain(self) -> bool:
        """Whether each state is its own key, so that nothing about the rows was inferred."""
        return all(state == row for state, row in self.rows.items())

    def row(self, key: Key) -> Key:
        skipped = (0, self.action_part, self.half_part)
        return tuple(part for place, part in enumerate(key) if place not in skipped)

    def cell(self, key: Key) -> tuple[int | None, Key, int | None]:
        """The half, the row and the column."""
        if len(key) <= max(self.action_part or 0, self.half_part or 0):
            return None, key, None
        half = 0 if self.half_part is None else self.halves.get(key[self.half_part])
        column = 0 if self.action_part is None else self.actions.get(key[self.action_part])
        return half, self.row(key), column


def _occurrences(things: Iterable[Iterable[Any]]) -> Occurrences:
    found = defaultdict(set)
    for number, of_episode in enumerate(things):
        for thing in of_episode:
            found[thing].add(number)
    return found


def _matched(events: Occurrences, changes: Occurrences) -> dict[Any, Any]:
    """For each event, the thing that changes only in its episodes, and in most of them."""

    def score(episodes: set[int], key: Any) -> float:
        both = len(episodes & changes[key])
        return float((both / len(changes[key])) ** 3 * both / len(episodes))

    return {event: max(changes, key=lambda it: score(at, it)) for event, at in events.items()}


def _affine(pairs: list[tuple[Key, Key]], inputs: list[Key]) -> list[Key] | None:
    """The images of the inputs, if one affine function takes each pair's first to its second."""
    try:
        known, images, wanted = (np.array(it, float) for it in (*zip(*pairs, strict=True), inputs))
        known, wanted = (np.column_stack([it, np.ones(len(it))]) for it in (known, wanted))
        weights = np.linalg.lstsq(known, images, rcond=None)[0]
    except ValueError:
        return None
    is_exact = len(pairs) > known.shape[1] and np.allclose(known @ weights, images, atol=1e-6)
    return [*map(tuple, (wanted @ weights).round().astype(int).tolist())] if is_exact else None


def _rows(episodes: list[Episode], changes: Occurrences, keys: list[Key]) -> dict[Key, Key]:
    """The row of each state. A final state's never changes, so it must follow from a pattern."""
    states = [
        *{
            it
            for episode in episodes
            for step in episode.steps
            for it in (step.state, step.following)
        }
    ]
    if sum(key in states for key in changes) >= 0.8 * len(changes):
        return {state: state for state in states}
    visits = _occurrences((step.state for step in episode.steps) for episode in episodes)
    rows = _matched({state: at for state, at in visits.items() if len(at) >= 8}, changes)
    pairs = [(state, row) for state, row in rows.items() if len(visits[state]) < len(episodes)]
    if images := _affine(pairs, states):
        return dict(zip(states, images, strict=True))
    # A state's number may have been taken apart, as into a row and a column of a grid.
    images = _affine([(row, state) for state, row in pairs], keys)
    return dict(zip(images, keys, strict=True)) if images else rows


def layout_of(
    episodes: list[Episode], changed: list[set[Key]], keys: list[Key], actions: int
) -> Layout | None:
    """``changed`` has the keys that changed in each episode, and ``keys`` all that are known."""
    by_key = _occurrences(changed)
    length = Counter(map(len, by_key)).most_common(1)[0][0]
    by_key = {key: at for key, at in by_key.items() if len(key) == length}
    labels = [[*dict.fromkeys(key[part] for key in by_key)] for part in range(length)]
    action_parts = [part for part in range(1, length) if len(labels[part]) <= actions]
    half_parts = [part for part in range(1, length) if len(labels[part]) == 2]
    taken = _occurrences((step.action for step in episode.steps) for episode in episodes)
    played = [{(step.state, step.action) for step in episode.steps} for episode in episodes]

    def tried(action_part: int | None, half_part: int | None) -> Layout:
        layout = Layout(action_part, half_part, {}, {}, {})
        by_row: Occurrences = defaultdict(set)
        by_label: Occurrences = defaultdict(set)
        for key, at in by_key.items():
            by_row[layout.row(key)] |= at
            by_label[key[action_part or 0]] |= at
        layout.rows = _rows(episodes, by_row, [layout.row(it) for it in keys if len(it) == length])
        is_numbered = all(label in range(actions) for label in by_label)
        by_action = {it: it for it in range(actions)} if is_numbered else _matched(taken, by_label)
        layout.actions = {label: action for action, label in by_action.items()}
        layout.halves = {it: place for place, it in enumerate(labels[half_part or 0])}
        cells = [{(layout.rows.get(state), action) for state, action in it} for it in played]
        rows = [{row for row, _ in it} for it in cells]
        found = [(layout.cell(key)[1:], at) for key, ats in by_key.items() for at in ats]
        in_row = np.mean([cell[0] in rows[at] for cell, at in found])
        in_cell = np.mean([cell in cells[at] for cell, at in found])
        varies = len({cell for cell, _ in found}) > len(by_row)
        is_action = 0.5 if action_part is None else 2 if in_cell > 0.9 else int(varies)
        layout.quality = (round(float(in_row), 1), is_action, half_part is None)
        return layout

    choices = product([None, *action_parts], [0] if len(labels[0]) == 2 else [None, *half_parts])
    layouts = [tried(*parts) for parts in choices if parts[0] is None or parts[0] != parts[1]]
    best = max(layouts, key=lambda layout: layout.quality)
    return best if best.rows and len(best.row(next(iter(by_key)))) else None
