"""Words messages from the core's catalogues."""

from __future__ import annotations

import json
from typing import Any

from hilo_lab import _native

# A kind and its figures, as the core writes them in JSON.
Message = dict[str, Any]


def set_language(language: str) -> None:
    """Sets the language of verdicts, notes, errors, reports and plots: ``"en"`` or ``"ja"``.

    The default is that of the environment variable ``HILO_LANG``, or else the system's. Results
    that were made earlier keep their sentences. Attribute names and saved files never change.
    """
    _native.set_language(str(language))


def message(kind: str, /, **figures: object) -> Message:
    """A message as data. None is ``none``, and a figure of any other type is its ``str``."""

    def plain(figure: object) -> object:
        return (
            figure
            if type(figure) in (bool, int, dict)
            else "none"
            if figure is None
            else str(figure)
        )

    return {"kind": kind, "figures": {name: plain(figure) for name, figure in figures.items()}}


def worded(data: Message, language: str | None = None) -> str:
    return _native.worded(json.dumps(data), language)


def say(kind: str, /, **figures: object) -> str:
    return worded(message(kind, **figures))
