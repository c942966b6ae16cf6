"""What a check is asked, and the three ways in which it can end."""

from __future__ import annotations

import linecache
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hilo_lab._text import Message, message, worded

Array = NDArray[Any]
PLANNERS = ("policy-evaluation", "value-iteration", "policy-iteration")
# These exercises take no environment, so only an answer's function can be checked.
WITHOUT_A_GAME = ("bandit", "linear-update", "dqn-targets")


@dataclass(frozen=True)
class Task:
    """The algorithm that is wanted, if one is named, and the arguments that an answer was given."""

    algorithm: str | None
    given: dict[str, Any] = field(default_factory=dict)


class Place(NamedTuple):
    file: str
    line: int

    def described(self) -> Message:
        name, _, cell = PurePath(self.file).name.partition("#")
        code = linecache.getline(self.file, self.line).strip() or None
        # A cell that is run in Jupyter has a made-up file name.
        is_named = name.endswith((".py", ".ipynb")) and "ipykernel" not in self.file
        file = name if is_named else None
        return message("check-line", file=file, cell=cell or None, line=str(self.line), code=code)

    def of_update(self) -> Message:
        return message("check-update-place", place=self.described())


@dataclass
class Passed:
    algorithm: str
    details: list[Message]
    remarks: list[str] = field(default_factory=list)


class Finding(BaseException):
    """It is no `Exception`, so that a program's ``except`` clause lets it through."""

    name = ""

    def __init__(self, *details: Message, place: Place | None = None) -> None:
        self.details, self.place = details, place
        self.algorithm: str | None = None

    @property
    def rank(self) -> int:
        """A mistake with a name comes first, then one without, and then a doubt."""
        return {"wrong-values": 1, "": 2}.get(self.name, 0)

    @property
    def other_algorithm(self) -> str | None:
        """What the program carries out, if its fault is that another algorithm was wanted."""
        return self.algorithm if self.name == f"{self.algorithm}-target" else None

    def __str__(self) -> str:
        first, *rest = self.details
        return "\n".join(
            map(worded, [first, *([self.place.described()] if self.place else []), *rest])
        )


class Unsure(Finding):
    """The evidence does not decide."""

    # A habit of the game under which another run might decide.
    habit: str | None = None


class Fault(Finding):
    """A mistake, by its fixed name."""

    def __init__(self, name: str, *details: Message, place: Place | None = None) -> None:
        super().__init__(message(f"fault-{name}"), *details, place=place)
        self.name = name


def number(value: float) -> str:
    """A number as it is written in a sum."""
    text = f"{round(value, 4) + 0:.10g}"
    return f"({text})" if value < 0 else text


def course_of(values: Array) -> str:
    """A setting that may change, as ``0.1`` or ``1 → 0.05``."""
    first, last = (f"{value:.3g}" for value in values[np.isfinite(values)][[0, -1]])
    return first if first == last else f"{first} → {last}"
