"""Judges a learner from a run: it chooses the table, the rewards and the judge."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from hilo_lab._checker import averages, gradient, importance, values
from hilo_lab._checker.findings import Fault, Finding, Passed, Task, Unsure
from hilo_lab._checker.running import Run
from hilo_lab._checker.settings import series
from hilo_lab._checker.table import USUAL_NAME, Table, tables_of
from hilo_lab._checker.visits import is_online
from hilo_lab._checker.watcher import JUDGED, UNSEEN
from hilo_lab._text import message

FEWEST_EPISODES = 25


def _use_own_rewards(run: Run) -> list[str]:
    """A program may shape its rewards. One of its variables then follows the reward, with a slope
    and an offset that depend only on where the step led. The steps take that variable's values."""
    steps = [
        step
        for it in run.watcher.episodes
        if it.kind not in UNSEEN
        for step in it.steps
        if step.after
    ]
    rewards, groups = np.array([step.reward for step in steps]), defaultdict(list)
    for at, step in enumerate(steps):
        groups[step.state, step.following, step.terminated].append(at)
    for name, used in series([step.after for step in steps]).items():
        is_named = re.search(r"^r$|(^|_)r(_|$)|rew", name[-1], re.I)
        if np.isfinite(used).all() and np.ptp(used) and not np.allclose(used, rewards):
            lines = [
                (np.polyfit(rewards[at], used[at], 1), at) for at in groups.values() if len(at) > 3
            ]
            if lines and all(
                # Under another name, a multiple of the reward may be a part of the update.
                (line[0] > -1e-6 if is_named else np.isclose(line[0], 1))
                and np.allclose(np.polyval(line, rewards[at]), used[at])
                for line, at in lines
            ):
                for step, reward in zip(steps, used.tolist(), strict=True):
                    step.reward = reward
                return ["own-rewards"]
    return []


def _judges(
    run: Run, table: Table, others: list[Table], task: Task
) -> Iterator[Callable[[], Passed]]:
    if task.algorithm == "reinforce" or (not task.algorithm and gradient.changes_whole_rows(table)):
        yield gradient.Judge(run, table, others, task).judged
    elif task.algorithm == "off-policy-mc":
        yield importance.Judge(run, table, task).judged
    else:
        yield values.Judge(run, table, task).judged
        if not task.algorithm and not is_online(table):
            yield importance.Judge(run, table, task).judged


def _holds_sums(table: Table, finding: Finding) -> bool:
    """A table of summed returns looks like an update that forgets the old value."""
    is_late = not is_online(table)
    return (
        is_late
        and isinstance(finding, Fault)
        and bool(re.search("sum|tot|ret|^[gs]$", table.name, re.I))
    )


def _check_run(run: Run) -> None:
    """Mistakes that show in how the environment is used, whatever the updates are."""
    watcher, board = run.watcher, run.probe.board
    seeds = [episode.seed for episode in watcher.episodes if episode.kind in JUDGED]
    if (
        len(seeds) >= FEWEST_EPISODES
        and len(set(seeds)) == 1
        and seeds[0] is not None
        and board.varies
    ):
        raise Fault("same-seed")
    if watcher.resets > 20 and len(watcher.episodes) < 3:
        raise Fault("never-plays")
    if len(watcher.episodes) > FEWEST_EPISODES and not watcher.first:
        for name, it in watcher.scope.walk():
            is_table = isinstance(it, np.ndarray) and it.size >= 10 and USUAL_NAME.match(name[-1])
            if is_table and it.dtype.kind in "iu":
                raise Fault("integer-table", message("check-table", table=name[-1]))


def judged(run: Run, task: Task) -> tuple[Passed, Table | None]:
    """The verdict, and the table that it rests on."""
    _check_run(run)
    watcher, findings = run.watcher, list[Finding]()
    found = [*tables_of(watcher, run.probe.board.actions)] if watcher.first else []
    tables = [table for table in found if len(table.plain) >= FEWEST_EPISODES / 2]
    shaping = _use_own_rewards(run) if tables else []
    for table in tables:
        # A mistake counts only in the table that is most likely to be the one that is learned.
        is_main = not findings
        if table.halves == 2 and task.algorithm not in (None, "double-q"):
            continue
        for judge in _judges(run, table, [it for it in tables if it is not table], task):
            try:
                passed = judge()
            except Finding as finding:
                # Unless it was asked for, a learner without weights is simply on-policy.
                is_plain = not task.algorithm and finding.name == "no-weights"
                if is_main and not is_plain and not _holds_sums(table, finding):
                    findings.append(finding)
            else:
                passed.remarks += shaping + run.probe.remarks
                if USUAL_NAME.match(table.name) or not any(
                    isinstance(it, Fault) for it in findings
                ):
                    return passed, table
    findings.sort(key=lambda finding: finding.rank)
    may_average = task.algorithm in averages.ALGORITHMS and len(watcher.episodes) >= FEWEST_EPISODES
    if (
        may_average
        and not isinstance(next(iter(findings), None), Fault)
        and len(watcher.episodes) <= 4 * averages.MOST_EPISODES
    ):
        try:
            return averages.judged(run, task), None
        except Unsure:
            pass
    if findings:
        raise findings[0]
    is_short = len(watcher.episodes) < 2 * FEWEST_EPISODES or len(tables) < len(found)
    raise Unsure(message("unsure-few-updates" if is_short else "unsure-no-table"))
