"""What every call into the native module needs: plain values and a progress bar."""

import inspect
import math
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
from tqdm import tqdm

from hilo_lab import _native
from hilo_lab._tables import as_setting
from hilo_lab._text import say

StrPath = str | os.PathLike[str]


def plain(value: Any, name: str) -> Any:
    """Converts a setting to JSON types. NaN becomes text, so that the core's error can name it."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(item, name) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [plain(item, name) for item in value]
    raise TypeError(say("python-wrong-type", name=name, type=type(value).__name__))


def plain_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    given = dict(settings)
    if "paytable" in given:
        given["paytable"] = as_setting(given["paytable"], given.get("columns") is not None)
    return {name: plain(value, name) for name, value in given.items()}


def varied_values(name: str, values: Any) -> list[Any]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise TypeError(say("python-vary-needs-a-list", name=name, value=repr(values)))
    return list(values)


def _as_code(value: Any) -> str:
    """A function is written as its name."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{str(key)!r}: {_as_code(it)}" for key, it in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_as_code, value))}]"
    try:
        return repr(plain(value, ""))
    except TypeError:
        return str(getattr(value, "__name__", repr(value)))


def as_call(function: str, *arguments: str, **keywords: Any) -> str:
    """Writes a call as Python code, which a report shows so that it can be reproduced."""
    if "paytable" in keywords:
        keywords["paytable"] = as_setting(keywords["paytable"], keywords.get("columns") is not None)
    typed = [f"{name}={_as_code(value)}" for name, value in keywords.items()]
    return f"{function}({', '.join([*arguments, *typed])})"


def card_names(cards: Iterable[str | int]) -> list[str]:
    return cards.replace(",", " ").split() if isinstance(cards, str) else [*map(str, cards)]


def part_sizes(observer: _native.Observer) -> list[int]:
    """The number of values that each part of an observation can take."""
    return [size for _, size in observer.parts()]


class Bar:
    """A progress bar that shows on a terminal or in a notebook, and only if work takes a while."""

    def __init__(self, is_wanted: bool) -> None:
        is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self._is_shown = is_wanted and is_watched
        self._bar: tqdm[Any] | None = None

    def __call__(self, task: str, done: float, total: int) -> None:
        if not self._is_shown:
            return
        task = say(f"task-{task}")
        if self._bar is not None and (self._bar.desc, self._bar.total) != (task, total):
            self.close()
        if self._bar is None:
            self._bar = tqdm(
                desc=task,
                total=total,
                initial=done,
                delay=0.3,
                leave=False,
                bar_format="{desc} {bar} {percentage:3.0f}%  "
                + say("time-left", time="{remaining}"),
            )
        self._bar.update(max(done - self._bar.n, 0))

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None


@contextmanager
def watched(progress: bool = True, memory: int | None = None) -> Iterator[_native.Work]:
    with closing(Bar(progress)) as bar:
        yield _native.Work(bar, memory)


def warn(messages: Iterable[str]) -> None:
    """Warns at the line that called into this package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for message in messages:
        warnings.warn(message, stacklevel=level)
