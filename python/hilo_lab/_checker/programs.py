"""Judges a whole program, which has settings of its own and may be of any kind."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hilo_lab._checker import averages, learning, planning
from hilo_lab._checker.findings import PLANNERS, Fault, Finding, Passed, Task, Unsure
from hilo_lab._checker.plans import loops_in
from hilo_lab._checker.running import Run, crash
from hilo_lab._checker.watcher import Enough
from hilo_lab._text import message

# Runs the program with some of the habits that `Probe` and `Watcher` list.
Runner = Callable[[tuple[str, ...]], Run]


def _has_crashed(run: Run) -> bool:
    return run.error is not None and not isinstance(run.error, Enough | Fault)


def _planned(run: Run, envs: list[Any], task: Task, doubt: Unsure) -> Passed:
    """Any table fits some planner's mistake, so a fault needs a planner that ran to its end."""
    try:
        return planning.judged(run, envs, task)
    except Finding:
        if _has_crashed(run) or not (task.algorithm or any(loops_in(run.watcher.scope))):
            raise doubt from None
        raise


def _judged(run: Run, task: Task) -> Passed:
    may_count = run.probe.board and run.probe.board.may_be_counted
    if isinstance(run.error, Fault) and run.error.name in ("steps-past-end", "no-reset"):
        raise Unsure(message("unsure-counts-hands")) if may_count else run.error
    planned, idle = (
        [env for env in run.envs if hasattr(env, "P")],
        Unsure(message("unsure-no-episodes")),
    )
    if task.algorithm in PLANNERS and planned:
        return _planned(run, planned, task, idle)
    if not run.envs:
        raise Unsure(message("unsure-own-game"))
    try:
        if not run.watcher.resets or task.algorithm in PLANNERS:
            raise idle
        return learning.judged(run, task)[0]
    except Unsure as doubt:
        if may_count and doubt.details[0]["kind"] == "unsure-no-table":
            doubt.details += (message("check-own-count"),)
        if task.algorithm or run.watcher.first or not planned:
            raise
        return _planned(run, planned, task, doubt)


def _best_run(runner: Runner, task: Task) -> Run:
    """A program for the old Gym crashes as soon as it plays, and so may one that prints a reward
    as an integer. This gives the run that gets furthest."""
    runs = []
    # Only a learner that explores by ε needs to be watched late in its training.
    is_brief = task.algorithm in ("mc-prediction", "td-prediction", "reinforce")
    for old in [(), ("step", "reset"), ("step",)]:
        habits = (*old, *["brief"] * is_brief)
        run = runner(habits)
        runs.append(runner((*habits, "whole")) if "format code" in str(run.error) else run)
        if not _has_crashed(runs[-1]) or not run.watcher.resets or len(run.watcher.episodes) > 1:
            break
    return max(runs, key=lambda run: (not _has_crashed(run), len(run.watcher.episodes)))


def judged_program(runner: Runner, task: Task) -> Passed:
    run = _best_run(runner, task)
    try:
        return _judged(run, task)
    except Unsure as doubt:
        is_long = (
            isinstance(run.error, Enough) or len(run.watcher.episodes) > averages.MOST_EPISODES
        )
        may_average = task.algorithm in averages.ALGORITHMS and is_long
        # Averages may be taken only once training is over.
        if habit := doubt.habit or ("cut" if may_average else None):
            with suppress(Unsure):
                return _judged(runner((*run.probe.habits, habit)), task)
        if (
            not run.error
            or not _has_crashed(run)
            or len(run.watcher.episodes) > 2 * learning.FEWEST_EPISODES
        ):
            raise
    error = crash(run.error)
    # Any other error may be this check's doing, or that of something that is not installed.
    if isinstance(run.error, SyntaxError | NotImplementedError) or type(run.error) is NameError:
        raise error
    raise Unsure(message("unsure-crash"), *error.details[1:], place=error.place)
