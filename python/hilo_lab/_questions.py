"""Questions about a game that need no agent."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from hilo_lab import _native
from hilo_lab._agent import Agent
from hilo_lab._bridge import card_names, plain_settings, varied_values, watched
from hilo_lab._results import Advice, Audit, Chance, Price, Solution
from hilo_lab._rules import Rules, RulesLike, resolve, settings
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd


def solve(rules: RulesLike = None, *, memory: int | None = None, **changes: Any) -> Solution:
    """The exact value of random play, of perfect play, and of the best for each observation.

    >>> round(solve().best.per_episode, 4)
    4.9108
    """
    with watched(memory=memory) as work:
        return Solution._parse(_native.solve(resolve(rules, changes)._native, work))


def vary_json(vary: Mapping[str, Iterable[Any]], given: Mapping[str, Any]) -> str:
    lists = {name: varied_values(name, values) for name, values in vary.items()}
    return json.dumps(
        {
            name: [plain_settings({**given, name: value})[name] for value in values]
            for name, values in lists.items()
        }
    )


def solve_each(
    rules: RulesLike = None,
    *,
    vary: Mapping[str, Iterable[Any]],
    memory: int | None = None,
    **changes: Any,
) -> pd.DataFrame:
    """Solves every combination of ``vary``, such as ``{"decks": range(1, 9)}``: a row for each.

    The columns are the varied rules, then the profit of an episode for ``random``, ``card``,
    ``remaining``, ``counts`` and ``best``, and whether all of them are ``exact``. A bankroll adds
    the ``ruin`` of the best call on every hand, and the ``best_ruin`` of perfect play.
    """
    import pandas as pd

    with watched(memory=memory) as work:
        sweep = json.loads(
            _native.solve_each(
                settings(rules, changes, _native.Task.Solve), vary_json(vary, changes), work
            )
        )
    rows = []
    for row in sweep["rows"]:
        values = {"random": row["random"], **row["by_observation"], "best": row["best"]}
        profits = {name: value and value["per_episode"] for name, value in values.items()}
        exact = all(value["exact"] for value in values.values() if value)
        ruins = {name: row[name]["chance"] for name in ("ruin", "best_ruin") if row[name]}
        rows.append({**row["settings"], **profits, "exact": exact, **ruins})
    return pd.DataFrame(rows)


def chance(
    calls: int,
    rules: RulesLike = None,
    *,
    card: str | int | None = None,
    seen: Iterable[str | int] = (),
    wins: int = 0,
    skips: int | None = None,
    memory: int | None = None,
    **changes: Any,
) -> Chance:
    """The exact chance of ``calls`` right calls in a row, with perfect play.

    With ``card`` showing, after the cards ``seen`` since the shuffle, it also gives the best action
    and the chance of each. ``wins`` so far count toward ``calls``, and ``skips`` are those left.
    A run that is too large to solve gets proven ``bounds``, and ``chance`` is then the lower one.
    """
    game = resolve(rules, changes, _native.Task.Chance)
    cards = (card_names(seen), None if card is None else str(card))
    with watched(memory=memory) as work:
        return Chance._parse(_native.chance(game._native, calls, cards, (wins, skips), work))


def audit(
    rules: RulesLike = None,
    *,
    cash_out_after: int | str | range | None = None,
    memory: int | None = None,
    **changes: Any,
) -> Audit:
    """Whether a game can be beaten, and its sheet: what each bet and each strategy returns.

    In a streak, ``cash_out_after`` says which numbers of wins get a row in the sheet, such as
    ``"1..5"`` or ``range(1, 6)``.
    """
    stops: object = cash_out_after
    if isinstance(stops, range) and stops.step == 1:
        stops = f"{stops.start}..{stops.stop - 1}"
    return Audit._of(resolve(rules, changes, _native.Task.Audit), stops, memory)


def price(
    rules: RulesLike = None,
    *,
    rtp: float | str,
    against: str | None = None,
    ladder_step: float | None = None,
    min_pot: float | None = None,
    memory: int | None = None,
    **changes: Any,
) -> Price:
    """Scales fair odds by the largest factor whose return to player is at most ``rtp``.

    ``rtp`` is written as ``0.97`` or ``"97%"``. ``against`` is ``"counts"``, the default wherever
    there are cards to count, or ``"card"``. A ladder keeps its shape, and live odds get a new RTP.
    Rungs are rounded down to ``ladder_step``, and none is below ``min_pot``.
    """
    game = resolve(rules, changes, _native.Task.Price)
    with watched(memory=memory) as work:
        text, priced = _native.price(game._native, rtp, against, (ladder_step, min_pot), work)
    result = Price._parse(text)
    result.rules = Rules._wrap(priced, game._read)
    return result


def advise(
    rules: RulesLike = None,
    *,
    card: str | int,
    seen: Iterable[str | int] = (),
    wins: int = 0,
    skips: int | None = None,
    pot: float | None = None,
    agent: Agent | None = None,
    memory: int | None = None,
    **changes: Any,
) -> Advice:
    """The best call on ``card``, after the cards ``seen`` since the shuffle.

    Cards go by their names: ``7`` is the seven, not card number 7 of an observation. With an
    ``agent``, its call is shown beside the best, and its rules are the default. In a streak,
    ``skips`` is the number of skips left, and ``pot`` is the money at stake. With a bankroll, the
    advice is the allowed bet that grows the balance fastest. In a streak that is too large to
    solve, it has the best proven value, and ``undecided`` lists any action that may be better.
    """
    if not (agent is None or isinstance(agent, Agent)):
        raise TypeError(say("python-not-an-agent", type=type(agent).__name__))
    game = resolve(agent.rules if agent is not None and rules is None else rules, changes)
    with watched(memory=memory) as work:
        native = None if agent is None else agent._native
        cards, streak = (card_names(seen), str(card)), (wins, skips, pot)
        return Advice._parse(_native.advise(game._native, cards, streak, native, work))
