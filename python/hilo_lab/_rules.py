"""The rules of a game."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hilo_lab import _native
from hilo_lab._bridge import StrPath, plain_settings, warn
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd


class Rules:
    """The rules of one game. They are checked when made, and never change.

    The keywords are the command's rule flags with underscores, which ``hilo rules --help`` lists:
    ``decks``, ``ties``, ``max_streak`` and so on. Each rule can be read back as an attribute.

    A paytable is a name, a path, ``{"high": [...], "low": [...]}`` from the lowest rank up, or a
    DataFrame or dict by card, which is read as its CSV would be. None and NaN are calls that are
    not offered. Pairs by card, ``{1: (1.0, 13.4), ...}``, need ``columns="high,low"``.

    >>> Rules(ties="push", decks=2).deal
    104
    """

    # The files that these rules came from, which nothing that is made from them may overwrite.
    _read: _native.Files = ()

    def __init__(self, **rules: Any) -> None:
        given = settings(None, rules, _native.Task.Audit)
        self._native: _native.Rules = given.rules()
        self._read = given.files_read()

    @classmethod
    def load(cls, source: StrPath, **rules: Any) -> Rules:
        """A preset, such as ``even`` or ``cliff``, or a TOML file, with any changes."""
        return resolve(source, rules, _native.Task.Audit)

    @classmethod
    def _wrap(cls, native: _native.Rules, read: _native.Files = ()) -> Rules:
        rules = object.__new__(cls)
        rules._native, rules._read = native, read
        return rules

    def replace(self, **rules: Any) -> Rules:
        """These rules with some changed."""
        return resolve(self, rules, _native.Task.Audit)

    def save(self, path: StrPath) -> None:
        """Writes a TOML file that `load` and ``hilo --rules`` read. It may replace their own."""
        _native.check_not_read(
            path, [file for file in self._read if file.suffix.lower() != ".toml"]
        )
        _native.write_text(path, "rules", self._native.toml())

    def to_dict(self) -> dict[str, Any]:
        """Every rule by name, with the defaults worked out."""
        return dict(json.loads(self._native.resolved_json()))

    @property
    def cards(self) -> list[str]:
        """The names of the cards, in the order of their numbers."""
        return self._native.cards()

    @property
    def actions(self) -> list[str]:
        """The names of the actions, in the order of their numbers."""
        return self._native.actions()

    @property
    def lowest_count(self) -> int:
        """The lowest running count of ``tags``. An observation holds the count minus this."""
        return self._native.lowest_count()

    @property
    def odds(self) -> pd.DataFrame:
        """The decimal odds of each call on each rank; 0 where it is not offered."""
        import pandas as pd

        ranks = pd.Index(self._native.ranks(), name="card")
        return pd.DataFrame(json.loads(self._native.odds_json()), index=ranks)

    def _observe(self, observe: str | None) -> str:
        """The observation that is asked for, or else this game's default."""
        return self._native.default_observe() if observe is None else observe

    def _changes(self) -> dict[str, Any]:
        """The rules that differ from the defaults."""
        default, own = (json.loads(rules._native.json()) for rules in (Rules(), self))
        return {name: value for name, value in own.items() if value != default.get(name)}

    def __getattr__(self, name: str) -> Any:
        if not _native.is_rule(name):
            raise AttributeError(say("python-no-rule", name=repr(name)))
        return self.to_dict().get(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in ("_native", "_read"):
            raise AttributeError(say("python-rules-are-fixed", name=name, value=repr(value)))
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._native.json() == other._native.json()

    def __hash__(self) -> int:
        return hash(self._native.json())

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_json, (self._native.json(),), {"_read": self._read}

    def __str__(self) -> str:
        return self._native.summary()

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self._changes().items())})"


RulesLike = Rules | Mapping[str, Any] | StrPath | None


def _from_json(text: str) -> Rules:
    return Rules._wrap(_native.Rules(text))


def settings(
    rules: RulesLike, keywords: Mapping[str, Any], task: _native.Task | None = None
) -> _native.Settings:
    """Applies keywords on top of rules. With a ``task``, warns of settings that it ignores."""
    if isinstance(rules, Mapping):
        rules = Rules(**rules)
    if not (rules is None or isinstance(rules, Rules | str | os.PathLike)):
        raise TypeError(say("python-not-rules", type=type(rules).__name__))
    base = rules._native if isinstance(rules, Rules) else "classic" if rules is None else rules
    read, text = (
        rules._read if isinstance(rules, Rules) else (),
        json.dumps(plain_settings(keywords)),
    )
    given = _native.Settings(base, text, task or _native.Task.Play, read)
    warn(given.warnings(task) if task else [])
    return given


def resolve(
    rules: RulesLike, keywords: Mapping[str, Any], task: _native.Task = _native.Task.Play
) -> Rules:
    given = settings(rules, keywords, task)
    return Rules._wrap(given.rules(), given.files_read())
