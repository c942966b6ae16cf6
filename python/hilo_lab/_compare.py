"""Every combination of settings over many seeds, here or on a cluster."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from typing import Any, ClassVar

import pandas as pd

from hilo_lab import _native
from hilo_lab._bridge import StrPath, as_call, plain, warn, watched
from hilo_lab._own_learners import columns_of, take_learners
from hilo_lab._questions import vary_json
from hilo_lab._rules import Rules, RulesLike, settings
from hilo_lab._runs import Runner
from hilo_lab._text import message, say

# Only these learning settings reach a user's own learner or affect how its policy is graded.
PASSED_ON = ("episodes", "seed", "observe")


class _Plots(pd.plotting.PlotAccessor):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """With no argument but ``ax``, draws each group's mean learning curve in its 95% interval.

        With any other, it is ``DataFrame.plot`` of the runs.
        """
        runs: Any = self._parent  # type: ignore[attr-defined]
        if args or kwargs.keys() - {"ax"}:
            return super().__call__(*args, **kwargs)
        from hilo_lab._plots import plot_lines

        return plot_lines(json.loads(_native.comparison_chart(runs._json)), kwargs.get("ax"))


class Comparison(pd.DataFrame):
    """A row for each run, highest mean first. What is derived from it is a plain DataFrame."""

    _metadata: ClassVar[list[str]] = ["_json", "_command", "_read", "_own"]
    _json: str
    _command: str
    _own: Mapping[str, dict[str, Any]]
    _read: _native.Files

    def _result(self) -> dict[str, Any]:
        result = dict(json.loads(self._json))
        for group in result["groups"]:
            group["settings"] |= self._own.get(group["settings"].get("algorithm"), {})
        return result

    @property
    def verdict(self) -> str:
        """Which group comes first, and whether it can be told apart from the others."""
        return str(self._result()["verdict"])

    @property
    def groups(self) -> pd.DataFrame:
        """A row for each combination: mean, 95% interval, regret, and the settings that differ.

        ``behind_first`` is the paired difference from the best group that played the same game.
        To compare different games, use ``regret_per_stake``. ``failed`` counts the failed runs.
        """
        rows = []
        for group in self._result()["groups"]:
            low, high = group["ci95"] or (None, None)
            gap = group["behind_first"] or {}
            figures = {"mean": group["mean"], "ci95_low": low, "ci95_high": high}
            figures |= {name: group[name] for name in ("exact", "regret", "observation_regret")}
            figures |= {"behind_first": gap.get("mean"), "is_clearly_behind": gap.get("is_clear")}
            figures |= {f"{name}_per_stake": share for name, share in group["per_stake"].items()}
            figures["failed"] = group["failed"]
            rows.append(group["settings"] | figures | group["other_settings"])
        return pd.DataFrame(rows)

    @property
    def curves(self) -> pd.DataFrame:
        """A row for each point of each run's curve, with the columns of `Agent.curve`."""
        rows = [
            group["settings"] | {"seed": run["seed"]} | point
            for group in self._result()["groups"]
            for run in group["runs"]
            for point in run["curve"]
        ]
        return pd.DataFrame(rows)

    plot: Any = property(_Plots, doc=_Plots.__call__.__doc__)

    def report(self, path: StrPath) -> None:
        """Writes the comparison as one HTML page."""
        _native.check_not_read(path, self._read)
        _native.write_text(path, "report", _native.report_comparison(self._json, self._command))


def compare(
    rules: RulesLike = None,
    *,
    vary: Mapping[str, Iterable[Any]] | None = None,
    seeds: int = 10,
    seed_step: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    memory: int | None = None,
    **given: Any,
) -> Comparison:
    """Trains and grades every combination of ``vary`` on ``seeds`` seeds.

    The other keywords are those of `train`. The runs go to ``jobs`` threads (one for each core),
    or to any ``concurrent.futures`` executor, such as Dask's ``client.get_executor()``. The
    result is the same wherever they run.

    An ``algorithm`` may be your own function of ``(rules, episodes, seed)``. It returns a policy
    that `evaluate` takes, for ``observe``, or yields ``(episodes done, policy)`` for a curve. Runs
    that fail are named in the verdict; only if all do is the first error raised. In a dict,
    such as ``vary={"algorithm": {"mine": learn, "ours": "sarsa"}}``, the keys name the learners.
    Any setting or other keyword that your function has a parameter for is passed on to it.

    The seeds count up from ``seed`` in steps of ``seed_step``. The default is 1, or ten million if
    any learner is your own: a vector environment uses many seeds in a row, and runs must not share
    their games. With more than 214 seeds the step is smaller, so that every seed fits in 31 bits.

    >>> compare(vary={"alpha": [0.1, "1/n"]}, seeds=3, episodes=1000).shape[0]
    6
    """
    if executor is not None and jobs is not None:
        raise ValueError(say("python-jobs-and-executor"))
    vary = dict(vary or {})
    vary = {name: list(it) if isinstance(it, Iterator) else it for name, it in vary.items()}
    as_typed, given_as_typed, algorithms = dict(vary), dict(given), vary.get("algorithm")
    names = algorithms.items() if isinstance(algorithms, Mapping) else ()
    renamed = {it: str(name) for name, it in names if isinstance(it, str)}
    own = take_learners(vary, given)
    varied = vary_json(vary, given)
    fixed = settings(rules, given)
    plan = _native.Plan(fixed, varied, (seeds, seed_step), list(own))
    warn(plan.warnings(fixed, varied))
    if own:
        ours = json.loads(plan.jobs()[0][0])["settings"].keys() - {"algorithm", *PASSED_ON}
        for name in (name for name in (*given, *vary) if name in ours):
            if deaf := dict.fromkeys(it.name for it in own.values() if name not in it.shared):
                learners = message("effect-learners", learners=", ".join(deaf))
                warn([say("no-effect", name=name, what=learners)])
    runner = Runner(plan, own, "observe" in (*given, *vary), progress, memory)
    runs = runner.here(jobs) if executor is None else runner.elsewhere(executor)
    if len(runner.failures) == len(runs):
        raise runner.failures[0]
    if runner.failures:
        count, first = len(runner.failures), runner.failures[0]
        warn([say("python-runs-failed", failed=count, all=len(runs), cause=first)])
    with watched(progress, memory) as work:
        result, header, rows = plan.summarise(runs, json.dumps(renamed), work)
    columns, table = (
        columns_of(own),
        [dict(zip(header, row, strict=True)) for row in json.loads(rows)],
    )
    extra = dict.fromkeys(name for each in columns.values() for name in each if name not in header)
    table = [row | columns.get(row.get("algorithm", ""), {}) for row in table]
    comparison = Comparison(table, columns=[*header[: len(vary)], *extra, *header[len(vary) :]])
    comparison._own = columns
    base = f"hilo.{rules!r}" if isinstance(rules, Rules) else repr(plain(rules, "rules"))
    comparison._json, comparison._read = result, [*fixed.files_read(), *plan.files_read()]
    step = {} if seed_step is None else {"seed_step": seed_step}
    as_typed |= {name: it for name, it in json.loads(varied).items() if name != "algorithm"}
    comparison._command = as_call(
        "hilo.compare", base, vary=as_typed, seeds=seeds, **step, **given_as_typed
    )
    return comparison
