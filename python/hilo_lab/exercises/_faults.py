"""How a check ends, and how it runs a student's code."""

from __future__ import annotations

import ctypes
import linecache
import re
import threading
import traceback
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hilo_lab._text import Message, message, say, worded

Table = NDArray[np.float64]


class Fault(BaseException):
    """A mistake. It is no `Exception`, so that a student's ``except`` clause lets it through."""

    def __init__(self, name: str, *details: Message) -> None:
        self.name, self.details = name, details

    def __str__(self) -> str:
        return "\n".join(map(worded, [message(f"fault-{self.name}"), *self.details]))


def number(value: float) -> str:
    """A number as it is written in a sum."""
    return f"({value:.4f})" if value < 0 else f"{value:.4f}"


def within(seconds: float, work: Callable[[], Any]) -> Any:
    """Does the work, and turns a crash or an endless loop into a `Fault`."""
    results: list[Any] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        thread.join(seconds)
        if thread.is_alive():
            raise Fault("timeout", message("check-time-limit", seconds=f"{seconds:g}"))
    finally:
        # A signal works only in the main thread, and not on Windows. This stops a loop anywhere.
        if thread.is_alive():
            stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
            stop(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))
    if not errors:
        return results[0]
    raise errors[0] if isinstance(errors[0], Fault) else crash(errors[0])


def crash(error: BaseException) -> Fault:
    if isinstance(error, NotImplementedError):
        return Fault("not-written")
    package, cause = Path(__file__).parents[1], f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.lineno:
        place = say("check-line", line=str(error.lineno), code=(error.text or "").strip())
        return Fault("crash", message("within", place=place, cause=error.msg))
    frames = traceback.extract_tb(error.__traceback__)
    own = [
        frame
        for frame in frames
        if package not in Path(frame.filename).parents and "site-packages" not in frame.filename
    ]
    if not own:
        return Fault("crash", message("verbatim", text=cause))
    place = say("check-line", line=str(own[-1].lineno), code=own[-1].line or own[-1].name)
    # Tutorials for the old Gym write ``state = env.reset()``, which now gives a pair.
    lines = (linecache.getlines(frame.filename) for frame in own)
    is_old = any(re.match(r"\s*\w+\s*=\s*env\.reset\(.*\)\s*$", it) for it in chain(*lines))
    hint = [message("check-old-reset")] if is_old else []
    return Fault("crash", message("within", place=place, cause=cause), *hint)


def as_table(result: Any, shape: tuple[int, ...]) -> Table:
    """What a function returned, as an array of this shape."""
    if result is None:
        raise Fault("no-result")
    try:
        rows = [result[state] for state in range(shape[0])] if isinstance(result, dict) else result
        table = np.array(rows, dtype=np.float64)
        found = str(table.shape)
    except (KeyError, TypeError, ValueError):
        table, found = np.empty(0), type(result).__name__
    if table.shape != shape:
        raise Fault("wrong-shape", message("check-shape", found=found, wanted=shape))
    return table
