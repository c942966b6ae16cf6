"""Agents: training them, reading them, saving them."""

from __future__ import annotations

import copy
import json
import operator
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._arrays import numbers_of, readings_of
from hilo_lab._bridge import Bar, StrPath, as_call, part_sizes, warn, watched
from hilo_lab._policies import name_of, of_function
from hilo_lab._rules import Rules, RulesLike, resolve, settings
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BATCH = 4096
CURVE_POINTS = 100
CURVE_COLUMNS = ["episodes", "per_episode", "per_hand", "exact", "std_error", "exploring", "earned"]


class Agent:
    """A learner and all that it knows. `train`, `load` and `best_agent` give one.

    ``Agent(rules, **settings)`` is one that has not played yet; `Agent.train` trains it in place,
    so that it is still there after an interrupt.
    """

    _planned: int | None
    # The files that it came from. Only its own agent file may be overwritten, and only by `save`.
    _read: _native.Files = ()
    _file: Path | None = None
    # The updates that were traced before it was copied.
    _traced: Sequence[dict[str, Any]] = ()

    def __init__(self, rules: RulesLike = None, **given: Any) -> None:
        new = settings(rules, given)
        self._begin(_native.Agent(new), None)
        self._planned, self._read = new.episodes(), new.files_read()
        warn(self._native.warnings(new, 0))

    def _begin(self, native: _native.Agent, origin: str | None) -> None:
        """``origin`` is code that recreates the agent, or None if a single `train` call does."""
        self._native, self._origin, self._episodes_at_origin = native, origin, native.episodes()
        self._planned = None

    @classmethod
    def _wrap(cls, native: _native.Agent, origin: str | None, read: _native.Files = ()) -> Agent:
        agent = object.__new__(cls)
        agent._begin(native, origin)
        agent._read = read
        return agent

    @classmethod
    def from_q(
        cls, q: ArrayLike, rules: RulesLike = None, *, observe: str | None = None, **given: Any
    ) -> Agent:
        """An agent with these Q values, shaped like `Agent.q`. For `mdp`, see `Mdp.agent`.

        Keywords are rules and learning settings, which apply to any further training. ``gamma``
        and ``epsilon`` also decide which true values it is measured against. Without ``epsilon``,
        those are the values of greedy play, as they are for `q_star`.
        """
        game = Rules._wrap(_native.Agent(settings(rules, given)).rules())
        observe, values = readings_of(numbers_of(q), game, observe)[0]
        rows = values(_native.Observer(game._native, observe).open_observations()[0])
        new = settings(rules, {**given, "observe": observe})
        learning = {name: it for name, it in given.items() if _native.is_learning_setting(name)}
        call = as_call("hilo.Agent.from_q", "q", **game._changes(), observe=observe, **learning)
        return cls._wrap(_native.Agent.given(new, rows, False), call, new.files_read())

    @classmethod
    def from_policy(
        cls,
        function: Callable[..., ArrayLike],
        rules: RulesLike = None,
        *,
        observe: str | None = None,
        masked: bool = False,
        **changes: Any,
    ) -> Agent:
        """An agent that plays as a function does, which is asked once about every observation.

        It has mistakes, a plot and a report, and can be saved. Its `q` holds action probabilities.
        """
        game = resolve(rules, changes)
        observe = game._observe(observe)
        if observe == "features" and game.mode == "streak":
            raise ValueError(say("python-features-in-a-streak"))
        seen, masks = _native.Observer(game._native, observe).open_observations()
        rows = of_function(function, masked)(seen, masks, BATCH)
        view = {"observe": "counts" if observe == "features" else observe}
        call = as_call(
            "hilo.Agent.from_policy", name_of(function), **game._changes(), observe=observe
        )
        return cls._wrap(_native.Agent.given(settings(game, view), rows, True), call, game._read)

    def act(self, observations: ArrayLike) -> Any:
        """Its greedy action for one observation, or an array of them for a batch.

        Observations are as `HiLoEnv` gives them for the agent's ``observe``. If several actions
        are equally likely, this returns the first, whereas `evaluate` averages over them.
        """
        seen, parts = (
            np.asarray(observations),
            [name for name, _ in self._native.observer().parts()],
        )
        is_card = len(parts) == 1
        if seen.dtype.kind not in "iu" or not (is_card or seen.shape[-1:] == (len(parts),)):
            raise ValueError(
                say(
                    "python-wrong-observations",
                    dtype=seen.dtype,
                    shape=seen.shape,
                    observe=self.settings["observe"],
                    parts=", ".join(parts),
                )
            )
        chances = self._native.chances(seen.astype(np.int64).reshape(-1, len(parts)))
        actions = chances.argmax(axis=1).reshape(seen.shape if is_card else seen.shape[:-1])
        return actions if actions.ndim else int(actions)

    def _recipe(self) -> str:
        """Python code that recreates this agent."""
        if self._origin is None:
            return as_call("hilo.train", **self.rules._changes(), **self.settings)
        since = self.episodes - self._episodes_at_origin
        further = as_call(f"{self._origin}.train", **{**self.settings, "episodes": since})
        return further if since else self._origin

    def _resume(self, given: _native.Settings, episodes: int) -> None:
        before, recipe = self.settings, self._recipe()
        self._native.resume(given)
        self._read = list({*self._read, *given.files_read()})
        if self.settings != before and self.episodes > self._episodes_at_origin:
            self._begin(self._native, recipe)
        warn(self._native.warnings(given, episodes))

    def train(
        self,
        episodes: int | None = None,
        *,
        callback: Callable[[Agent], object] | None = None,
        every: int | None = None,
        curve: bool = False,
        trace: int = 0,
        progress: bool = True,
        **changes: Any,
    ) -> Agent:
        """Trains on ``episodes`` more episodes, and returns itself. See `hilo_lab.train`.

        The default is the ``episodes`` that the agent was made with, or else 100,000.
        """
        if episodes is None and "epochs" not in changes:
            episodes = self._planned
        given = settings(self.rules, changes | ({} if episodes is None else {"episodes": episodes}))
        total = given.episodes()
        if every is not None and (callback is None or operator.index(every) < 1):
            raise ValueError(say("python-every"))
        if operator.index(trace) < 0:
            raise ValueError(say("python-negative-trace", trace=trace))
        self._resume(given, total)
        stride = max(1, total if callback is None else every or total // 10)
        bar, start, points = Bar(progress), self.episodes, 0

        def report(task: str, done: float, _: int) -> None:
            bar(task, before + done, total)

        with closing(bar):
            for before in range(0, max(total, 1), stride):
                count = min(stride, total - before)
                # Each stretch between two callbacks records its share of the curve's points.
                due = CURVE_POINTS * (before + count) // max(total, 1) - points if curve else 0
                points += due
                self._native.train(
                    count, max(trace - len(self._traced), 0), due, _native.Work(report, None)
                )
                bar("training", self.episodes - start, total)
                if callback is not None:
                    callback(self)
        return self

    @property
    def rules(self) -> Rules:
        """The game that it was trained on."""
        return Rules._wrap(self._native.rules(), self._read)

    @property
    def episodes(self) -> int:
        """How many episodes it has trained on."""
        return self._native.episodes()

    @property
    def settings(self) -> dict[str, Any]:
        """Its learning settings by name."""
        return dict(json.loads(self._native.settings_json()))

    def _arrays(self) -> list[Any]:
        is_listed = self.settings["observe"] == "counts"
        shape = [-1] if is_listed else part_sizes(self._native.observer())
        return [
            table if table is None else table.T.reshape(table.shape[1], *shape)
            for table in self._native.table(is_listed)
        ]

    @property
    def q(self) -> NDArray[np.float64]:
        """A copy of the Q values: the action, then each part of the observation.

        By default that is (action, card, cards left). For ``counts`` it is (action, situation),
        with the situations in the order of `to_frame`. Changing the copy leaves the agent as it is:
        ``Agent.from_q(changed, agent.rules)`` makes one with the new values.
        """
        return np.ascontiguousarray(self._arrays()[0])

    @property
    def visits(self) -> NDArray[np.int64] | None:
        """How often each value of `q` was updated. None unless the agent is a trained table."""
        visits = self._arrays()[1]
        return None if visits is None else np.ascontiguousarray(visits)

    def to_frame(self) -> pd.DataFrame:
        """A row for each situation: what is seen, Q values, visits, and the greedy ``action``.

        These are the columns of ``hilo show --csv``. Q is NaN where an action is not allowed, and
        tied best actions are named together: ``"low or high"``.
        """
        import pandas as pd

        header, (values, visits, actions), names = self._native.columns()
        parts = self._native.observer().open_observations()[0].reshape(len(actions), -1)
        columns = [*parts.T, *values.T, *(visits.astype(np.int64).T if visits.size else [])]
        columns.append(pd.Categorical.from_codes(actions, pd.Index(names)))
        columns[0] = pd.Categorical.from_codes(columns[0], pd.Index(self.rules.cards), ordered=True)
        if header[1] == "count":
            columns[1] = columns[1] + self.rules.lowest_count
        return pd.DataFrame(dict(zip(header, columns, strict=False)))

    def _inspect(self) -> dict[str, Any]:
        with watched() as watching:
            return dict(json.loads(self._native.inspect(watching)))

    def mistakes(self) -> pd.DataFrame | None:
        """Up to 25,000 mistakes, costliest first. Their costs add up to the observation regret.

        The result is None if the best policy for the agent's observation is not known.
        """
        import pandas as pd

        mistakes = self._inspect()["mistakes"]
        if mistakes is None:
            return None
        return pd.DataFrame(mistakes or {"situation": [], "action": [], "best": [], "cost": []})

    @property
    def curve(self) -> pd.DataFrame:
        """The greedy policy's value as training went, if it was trained with ``curve=True``.

        ``exploring`` is the value with that moment's epsilon, and ``earned`` the money won.
        """
        import pandas as pd

        return pd.DataFrame(json.loads(self._native.curve_json()), columns=CURVE_COLUMNS)

    @property
    def trace(self) -> pd.DataFrame:
        """Its first updates with their arithmetic, if it was trained with ``trace=N``."""
        import pandas as pd

        return pd.DataFrame(self._updates())

    def _updates(self) -> list[dict[str, Any]]:
        return [*self._traced, *json.loads(self._native.trace_json())]

    def _curve_chart(self) -> Any:
        with watched() as watching:
            return json.loads(self._native.curve_chart(watching)) if len(self.curve) else None

    def _chart_key(self) -> Any:
        return json.loads(self._native.rules().chart_key())

    def plot(self, ax: Axes | None = None) -> Figure:
        """Draws its policy with the mistakes marked, and without ``ax`` its curve if it has one."""
        from hilo_lab._plots import plot_agent

        curve = None if ax else self._curve_chart()
        return plot_agent(self._inspect()["policy"], self._chart_key(), curve, ax)

    def plot_curve(self, ax: Axes | None = None) -> Figure:
        """Draws its learning curve, between the lines for chance and the optimum."""
        from hilo_lab._plots import plot_lines

        if (chart := self._curve_chart()) is None:
            raise ValueError(say("python-no-curve"))
        return plot_lines(chart, ax)

    def plot_q(self, action: int | str | None = None, ax: Axes | None = None) -> Figure:
        """Draws a heat map of one action's Q values; by default, of High minus Low."""
        from hilo_lab._plots import plot_q

        names = list(self.rules.actions)
        if action is not None and action not in [*names, *range(len(names))]:
            raise ValueError(say("python-unknown-action", action=repr(action), names=names))
        number = names.index(action) if isinstance(action, str) else action
        return plot_q(self._inspect()["policy"], self._chart_key(), number, ax)

    def report(self, path: StrPath) -> None:
        """Writes one HTML page that shows what it learned."""
        _native.check_not_read(path, self._read)
        _native.check_writable(path, "report")
        with watched() as watching:
            _native.write_text(path, "report", self._native.report(self._recipe(), watching))

    def save(self, path: StrPath) -> None:
        """Writes the agent file, which the ``hilo`` command reads too."""
        _native.check_not_read(path, [file for file in self._read if file != self._file])
        self._native.save(path)
        if Path(path).absolute() == self._file:
            self._origin = as_call("hilo.load", repr(os.fspath(path)))
            self._episodes_at_origin = self.episodes

    def __reduce__(self) -> tuple[Any, ...]:
        parts = (self._native.file(), self._recipe(), self._planned, self._native.history_json())
        rest = {"_read": self._read, "_file": self._file, "_traced": self._updates()}
        return _from_bytes, parts, rest

    def __repr__(self) -> str:
        return f"<Agent: {self._native.summary()}; {self.rules}>"


def _from_bytes(file: bytes, origin: str, planned: int | None, history: str | None = None) -> Agent:
    agent = Agent._wrap(_native.Agent.read(file), origin)
    agent._planned = planned
    if history is not None:
        agent._native.take_history(history)
    return agent


def load(path: StrPath) -> Agent:
    """Opens an agent file, whether Python or the command saved it."""
    file, call = Path(path).absolute(), as_call("hilo.load", repr(os.fspath(path)))
    agent = Agent._wrap(_native.Agent.load(path), call, [file])
    agent._file = file
    return agent


def train(
    rules: RulesLike = None,
    *,
    resume: Agent | StrPath | None = None,
    callback: Callable[[Agent], object] | None = None,
    every: int | None = None,
    curve: bool = False,
    trace: int = 0,
    progress: bool = True,
    **given: Any,
) -> Agent:
    """Trains an agent. The result is identical to that of ``hilo train``.

    The keywords are the command's flags with underscores: any rule, and ``algorithm``,
    ``observe``, ``episodes``, ``alpha``, ``gamma``, ``epsilon``, ``initial_q``, ``trace_decay``,
    ``seed``, ``hidden``, ``learning_rate``, ``batch_size``, ``replay_size`` and ``target_every``.

    ``callback`` gets the agent after each ``every`` episodes (by default a tenth of them).
    ``curve`` records `Agent.curve`, and ``trace`` that many updates in `Agent.trace`. None of these
    changes what is learned. ``resume`` continues from a copy of an agent, or from its file.

    >>> train(episodes=1000, observe="card").q.shape
    (2, 13)
    """
    if resume is None:
        agent = Agent(rules, **given)
        episodes = None
    else:
        agent = copy.copy(resume) if isinstance(resume, Agent) else load(resume)
        new = settings(agent.rules if rules is None else rules, given)
        agent._resume(new, 0)
        episodes = new.episodes()
    return agent.train(
        episodes, callback=callback, every=every, curve=curve, trace=trace, progress=progress
    )


def best_agent(
    rules: RulesLike = None,
    *,
    observe: str | None = None,
    memory: int | None = None,
    **changes: Any,
) -> Agent:
    """The solver's best policy for an observation; by default for all that perfect play needs."""
    game = resolve(rules, changes)
    with watched(memory=memory) as watching:
        best = _native.Agent.best(game._native, observe, watching)
    call = as_call("hilo.best_agent", **game._changes(), observe=observe)
    return Agent._wrap(best, call, game._read)
