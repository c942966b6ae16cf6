"""Counting systems."""

from __future__ import annotations

from typing import Any

from hilo_lab import _native
from hilo_lab._agent import Agent
from hilo_lab._bridge import StrPath, as_call, watched
from hilo_lab._results import Result, Value
from hilo_lab._rules import Rules, RulesLike, resolve
from hilo_lab._text import say


class System(Result):
    """Tags, their chart and what they earn. ``rules`` is the game with those tags."""

    tags: list[int]
    cards: list[str]
    chart: list[int]
    zones: list[list[dict[str, Any]]]
    value: Value
    chart_value: Value
    card_value: Value
    best: Value | None
    efficiency: float | None
    balanced: Result | None
    stopped: bool
    verdict: str
    notes: list[str]
    rules: Rules
    # The arguments that gave it. A copy is worked out again from these when it needs its chart.
    _asked: tuple[Rules, int | None, bool] | None = None
    _solved: _native.System | None = None

    def _whole(self) -> tuple[_native.System, str]:
        game, level, balanced = self._asked or (self.rules, None, False)
        if self._solved is None:
            with watched() as work:
                self._solved = _native.System(game._native, level, balanced, work)
        search = {name: it for name, it in {"level": level, "balanced": balanced}.items() if it}
        changes = {name: it for name, it in game._changes().items() if not search or name != "tags"}
        return self._solved, as_call("hilo.system", **changes, **search)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_solved": None}

    def agent(self) -> Agent:
        """An agent that plays by the chart."""
        native, call = self._whole()
        return Agent._wrap(native.agent(), f"{call}.agent()", self.rules._read)

    def save(self, path: StrPath) -> None:
        """Saves an agent that plays by the chart."""
        self.agent().save(path)

    def report(self, path: StrPath) -> None:
        """Writes the chart as one printable HTML page."""
        _native.check_not_read(path, self.rules._read)
        native, call = self._whole()
        _native.write_text(path, "report", native.report(call))


def system(
    rules: RulesLike = None, *, level: int | None = None, balanced: bool = False, **changes: Any
) -> System:
    """Grades the counting system with these ``tags``, or searches those from -level to level.

    With ``balanced``, it searches only tags that sum to 0.

    >>> round(system(tags=[1] * 4 + [0] * 5 + [-1] * 4).chart_value.per_episode, 4)
    2.7256
    """
    if (level is not None or balanced) and changes.get("tags") is not None:
        raise ValueError(say("python-level-and-tags"))
    game = resolve(rules, changes)
    with watched() as work:
        native = _native.System(game._native, level, balanced, work)
    result = System._parse(native.json())
    result.rules = game.replace(tags=result.tags)
    result._asked, result._solved = (game, level, balanced), native
    return result
