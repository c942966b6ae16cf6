"""Results. Each carries the keys of the command's JSON as attributes."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from html import escape
from typing import TYPE_CHECKING, Any, TypeVar

from hilo_lab import _native
from hilo_lab._bridge import StrPath, as_call, watched
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd

    from hilo_lab._rules import Rules

Self = TypeVar("Self", bound="Result")
_TABLES = dict(_native.audit_tables())


def _is_value(field: Any) -> bool:
    """Whether a field of the JSON holds a `Value`."""
    return isinstance(field, dict) and "exact" in field and "per_episode" in field


class Result:
    """Named figures, read as attributes or by key. A figure that is not known is None."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    @classmethod
    def _parse(cls: type[Self], text: str) -> Self:
        return cls(json.loads(text))

    def to_dict(self) -> dict[str, Any]:
        """The result as the command's ``--json`` prints it."""
        return dict(json.loads(json.dumps(self._fields)))

    def __getitem__(self, name: str) -> Any:
        value = self._fields[name]
        if name in _TABLES:
            import pandas as pd

            return pd.DataFrame(value, columns=list(_TABLES[name]))
        if isinstance(value, dict):
            return Value(value) if _is_value(value) else Result(value)
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(
                say("python-no-attribute", type=type(self).__name__, name=repr(name))
            )
        return self[name]

    def __iter__(self) -> Any:
        return iter(self._fields)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._fields == other._fields

    def _lines(self, prefix: str = "") -> list[tuple[str, str]]:
        """The name and text of each figure that is known. Tables are left out."""
        lines = []
        for name, raw in self._fields.items():
            if raw in (None, []) or name in (
                *_TABLES,
                "verdict",
                "reason",
                "claims",
                "stages",
                "zones",
            ):
                continue
            value = self[name]
            if type(value) is Result:
                lines += value._lines(f"{prefix}{name}.")
            else:
                text = f"{value:.6g}" if isinstance(value, float) else str(value)
                lines.append((prefix + name, text))
        return lines

    def _headline(self) -> str:
        return str(self._fields.get("verdict") or self._fields.get("reason") or "")

    def __repr__(self) -> str:
        width = max((len(name) for name, _ in self._lines()), default=0)
        lines = [f"  {name:{width}}  {text}" for name, text in self._lines()]
        return "\n".join([self._headline() or type(self).__name__, *lines])

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><th>{escape(name)}</th><td>{escape(text)}</td></tr>"
            for name, text in self._lines()
        )
        findings = self._fields.get("findings", [])
        items = "".join(f"<li>{escape(finding['message'])}</li>" for finding in findings)
        return f"<p>{escape(self._headline())}</p><table>{rows}</table><ul>{items}</ul>"


class Value(Result):
    """An expected net profit in money. ``std_error`` is that of an estimate's ``per_episode``.

    ``bounds`` are the lowest and the highest that it can be, where that is proven.
    """

    per_episode: float
    per_hand: float | None
    exact: bool
    std_error: float | None
    bounds: list[float | None] | None

    def __repr__(self) -> str:
        if self.exact:
            return say("python-exact", value=f"{self.per_episode:+.6g}")
        return _native.value_text(json.dumps(self._fields))

    def _repr_html_(self) -> str:
        return escape(repr(self))


class Grade(Result):
    """What a policy earns, beside chance, the best with its observation, and perfect play."""

    agent: Value
    random: Value
    best: Value | None
    best_for_observation: Value | None
    best_without_memory: Value | None
    regret: float | None
    observation_regret: float | None
    regret_exact: bool
    simulated: Value | None
    risk: Result | None
    ruin: Result | None
    goal_reached: Result | None
    q_star_error: Result | None
    verdict: str
    notes: list[str]


class Solution(Result):
    """A game's optima. ``by_observation`` has ``card``, ``remaining`` and ``counts``."""

    random: Value
    best: Value | None
    by_observation: Result
    best_calls: Value | None
    ruin: Result | None
    best_ruin: Result | None
    verdict: str
    notes: list[str]


class Chance(Result):
    """The chance of a run of right calls. With a card, ``actions`` has each action's chance."""

    calls: int
    chance: float
    one_in: float | None
    exact: bool
    bounds: list[float | None] | None
    card: str | None
    action: str | None
    equally_good: list[str]
    undecided: list[str]
    actions: Result
    verdict: str

    def __float__(self) -> float:
        return self.chance


class Advice(Result):
    """The best call. ``actions`` has ``win_chance`` and ``expected`` under each call's name."""

    card: str
    action: str
    stake: float | None
    equally_good: list[str]
    undecided: list[str]
    actions: Result
    exact: bool
    pot: float | None
    pot_is_assumed: bool
    kelly: Result | None
    reason: str
    agent: Result | None


class Audit(Result):
    """Whether a game can be beaten. ``players`` has ``card`` and ``counts``."""

    verdict: str
    bets: pd.DataFrame
    side_bets: pd.DataFrame
    findings: pd.DataFrame
    depths: pd.DataFrame
    rungs: pd.DataFrame
    players: Result
    strategies: Result
    cash_out: Result | None
    safe_deal: int | None
    break_even_spread: float | None
    kelly_growth: float | None
    notes: list[str]
    rules: Rules
    _stops: object
    _memory: int | None
    _solved: _native.Audit | None = None

    @classmethod
    def _of(cls, rules: Rules, stops: object, memory: int | None) -> Audit:
        audit = cls({})
        audit.rules, audit._stops, audit._memory = rules, stops, memory
        audit._fields = json.loads(audit._whole().json())
        return audit

    def _whole(self) -> _native.Audit:
        if self._solved is None:
            with watched(memory=self._memory) as work:
                self._solved = _native.Audit(self.rules._native, self._stops, work)
        return self._solved

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_solved": None}

    def save(self, path: StrPath) -> None:
        """Writes the sheet as a workbook (``.xlsx``) or as CSV."""
        _native.check_not_read(path, self.rules._read)
        self._whole().save(path)

    def report(self, path: StrPath) -> None:
        """Writes the audit as one HTML page."""
        _native.check_not_read(path, self.rules._read)
        stops = {} if self._stops is None else {"cash_out_after": self._stops}
        command = as_call("hilo.audit", **self.rules._changes(), **stops)
        _native.write_text(path, "report", self._whole().report(command))


class Price(Result):
    """A priced table. ``rules`` is the game with it, and ``rules.odds`` its DataFrame."""

    target: float
    rtp: float
    rtp_bounds: list[float | None] | None
    counter_rtp: float | None
    card_rtp: float | None
    against: str
    factor: float
    cards: list[str]
    paytable: Result
    ladder: list[float] | None
    live_odds: float | None
    verdict: str
    rules: Rules

    def save(self, path: StrPath) -> None:
        """Writes the whole priced game as a rules file, if the name ends in ``.toml``.

        Any other name gets only the paytable as CSV, if the game has one.
        """
        _native.check_not_read(path, self.rules._read)
        self.rules._native.save_priced(path)


def _figures(fields: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    figures = {}
    for name, value in fields.items():
        if _is_value(value):
            rest = {key: figure for key, figure in value.items() if key != "per_episode"}
            figures[prefix + name] = value["per_episode"]
            figures |= _figures(rest, f"{prefix}{name}_")
        elif isinstance(value, dict):
            figures |= _figures(value, f"{prefix}{name}_")
        elif not isinstance(value, list):
            figures[prefix + name] = float("nan") if value is None else value
    return figures


def to_frame(results: Result | Iterable[Result] | Mapping[Any, Result]) -> pd.DataFrame:
    """A row for each result, under its name if it has one, and a column for each figure.

    A value's column, such as ``agent``, is its ``per_episode``, with ``agent_exact`` and the rest
    beside it. Tables and lists are left out.
    """
    import pandas as pd

    if not isinstance(results, Mapping):
        results = dict(enumerate([results] if isinstance(results, Result) else results))
    for result in results.values():
        if not isinstance(result, Result):
            raise TypeError(say("python-not-a-result", type=type(result).__name__))
    return pd.DataFrame([_figures(each._fields) for each in results.values()], index=list(results))
