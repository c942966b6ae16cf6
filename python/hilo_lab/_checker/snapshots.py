"""Copies a table of any kind, and finds the cells in which two copies differ."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hilo_lab._checker.findings import Array
from hilo_lab._checker.scope import NUMBER, fields

# The keys that lead to one number of a table, or the parts of an observation.
Key = tuple[Any, ...]
MOST_CELLS, MOST_ROWS, DEEPEST = 500_000, 5_000, 6
_PLAIN = {int, float, np.float64}


def key_of(thing: Any) -> Key:
    """``(3, (1, True))`` and ``"[3 1 1]"`` both give ``(3, 1, 1)``."""
    if isinstance(thing, (*NUMBER, np.bool_)):
        return (int(thing) if float(thing).is_integer() else float(thing),)
    if isinstance(thing, tuple | list | np.ndarray):
        return sum(map(key_of, np.ravel(thing) if isinstance(thing, np.ndarray) else thing), ())
    if isinstance(thing, str):
        text = re.sub(r"int\d+", "", thing).replace("True", "1").replace("False", "0")
        return tuple(map(int, re.findall(r"\d+", text))) or (thing,)
    return (repr(thing),)


@dataclass(frozen=True)
class Block:
    """An array or a DataFrame, as bytes, which are quick to compare."""

    data: bytes
    shape: tuple[int, ...]
    labels: Any = field(default=None, compare=False)

    def values(self) -> Array:
        return np.frombuffer(self.data).reshape(self.shape)

    def key(self, index: Any) -> Key:
        if self.labels is None:
            return tuple(map(int, index))
        return key_of([axis[at] for axis, at in zip(self.labels, index, strict=True)])


def copied(thing: Any, depth: int = 0) -> Any:
    """Floats and blocks, within lists and dicts. Anything else becomes None."""
    if isinstance(thing, NUMBER):
        return np.inf if isinstance(thing, int) and abs(thing) > 1e300 else float(thing)
    if isinstance(thing, np.ndarray) or hasattr(type(thing), "to_numpy"):
        try:
            values = np.asarray(thing if thing.size <= MOST_CELLS else [], float)
        except (AttributeError, TypeError, ValueError):
            return None
        return Block(values.tobytes(), values.shape, getattr(thing, "axes", None))
    if depth == DEEPEST or (isinstance(thing, list | dict) and len(thing) > MOST_ROWS):
        return None
    if isinstance(thing, list | tuple):
        is_row = {*map(type, thing)} <= _PLAIN
        return list(thing) if is_row else [copied(it, depth + 1) for it in thing]
    if isinstance(thing, dict) and {*map(type, thing.values())} <= _PLAIN:
        return dict(thing)
    parts = thing if isinstance(thing, dict) else fields(thing)
    return None if parts is None else {key: copied(it, depth + 1) for key, it in parts.items()}


def cells(copy: Any, key: Key = ()) -> Iterator[tuple[Key, float]]:
    if isinstance(copy, NUMBER):
        yield key, float(copy)
    elif isinstance(copy, Block):
        yield from ((key + copy.key(at), float(it)) for at, it in np.ndenumerate(copy.values()))
    elif isinstance(copy, list | dict):
        for inner, part in copy.items() if isinstance(copy, dict) else enumerate(copy):
            yield from cells(part, key + key_of(inner))


def changes(old: Any, new: Any, key: Key = ()) -> Iterator[tuple[Key, float | None, float]]:
    """Each cell that differs, with its old value, which is None if it had none, and its new one."""
    if isinstance(old, Block) and isinstance(new, Block) and old.shape == new.shape:
        before, after = old.values(), new.values()
        for at in map(tuple, np.argwhere(before.view(np.int64) != after.view(np.int64))):
            yield key + new.key(at), float(before[at]), float(after[at])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place in (place for place, part in enumerate(new) if part != old[place]):
            yield from changes(old[place], new[place], (*key, place))
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for inner in (inner for inner, part in new.items() if part != old.get(inner)):
            yield from changes(old.get(inner), new[inner], key + key_of(inner))
    else:
        known, now = dict(cells(old, key)), dict(cells(new, key))
        # A cell that is gone reads as 0 from then on.
        now = dict.fromkeys(known, 0.0) | now
        yield from ((at, known.get(at), it) for at, it in now.items() if it != known.get(at))
