"""Checks how a learner chose its actions, however it draws its random numbers."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hilo_lab._text import message
from hilo_lab.exercises._faults import Fault, Table
from hilo_lab.exercises._recorder import Step
from hilo_lab.exercises._updates import EPSILON, softmax

# A count is wrong if it is this number of standard errors from what is expected.
MARGIN = 5
ACTIONS = 3
# The share of actions that are not greedy, when exploration is right.
STRAYS = EPSILON * (ACTIONS - 1) / ACTIONS


def check_choices(
    exercise: str, episodes: list[list[Step]], tables: list[Table], policy: Table
) -> None:
    """``tables`` has the right table at the start of each episode."""
    visits = [
        (table, step) for table, steps in zip(tables, episodes, strict=False) for step in steps
    ]
    actions = np.array([step.action for _, step in visits])
    rows = np.array([table[step.state] for table, step in visits])
    if exercise.endswith("prediction"):
        _check_sampling("ignores-the-policy", policy[[step.state for _, step in visits]], actions)
    elif exercise == "reinforce":
        _check_sampling("does-not-sample-softmax", np.array([*map(softmax, rows)]), actions)
    else:
        is_first = np.concatenate([np.arange(len(steps)) == 0 for steps in episodes])
        at_start = tables[0][[step.state for _, step in visits]]
        _check_exploration(rows, actions, is_first, at_start)


def _is_off(taken: Table, chances: Table) -> bool:
    spread = np.sqrt((chances * (1 - chances)).sum())
    return bool(abs(taken.sum() - chances.sum()) > MARGIN * spread + 1)


def _check_sampling(fault: str, chances: Table, actions: Table) -> None:
    for pick in (chances.argmax(axis=1), chances.argmin(axis=1)):
        taken, due = actions == pick, chances[range(len(pick)), pick]
        if _is_off(taken, due):
            likeliest = chances.argmax(axis=1) == actions
            got, wanted = f"{likeliest.mean():.0%}", f"{chances.max(axis=1).mean():.0%}"
            raise Fault(fault, message("check-share-likeliest", got=got, wanted=wanted))


def _explores_rightly(strays: Table) -> bool:
    margin = MARGIN * np.sqrt(STRAYS * (1 - STRAYS) / len(strays))
    # Some books explore only among the other actions, which makes the share ε itself.
    return bool(STRAYS - margin <= strays.mean() <= EPSILON + 1.2 * margin)


def _check_exploration(
    rows: Table, actions: Table, is_first: NDArray[Any], at_start: Table
) -> None:
    """``rows`` has each step's values when it was taken, and ``at_start`` those before learning."""
    if len(set(actions[is_first])) == 1 < len(set(actions)):
        raise Fault("wrong-first-action")
    # Values that have converged can be so close that either action counts as greedy.
    is_clear = np.diff(np.sort(rows), axis=1)[:, -1] > 1e-4
    rows, actions, at_start = (it[is_clear] for it in (rows, actions, at_start))
    is_first = is_first[is_clear]
    strays = actions != rows.argmax(axis=1)
    share, first, later = strays.mean(), strays[is_first], strays[~is_first]
    if first.mean() > 0.45 and _explores_rightly(later):
        raise Fault("wrong-first-action")
    if later.mean() > 0.45 and _explores_rightly(first):
        raise Fault("acts-on-another-state")
    if _explores_rightly(strays):
        if untried := set(range(ACTIONS)) - set(actions[strays]):
            raise Fault("explores-some-actions", message("check-untried", action=int(min(untried))))
        return
    random = (ACTIONS - 1) / ACTIONS
    if share < STRAYS:
        fault = "no-exploration" if share < 0.01 else "wrong-exploration"
    elif _explores_rightly(actions != at_start.argmax(axis=1)):
        fault = "acts-on-old-values"
    elif abs(share - (1 - EPSILON) * random) < EPSILON * random / 2:
        fault = "inverted-exploration"
    elif (actions == rows.argmin(axis=1)).mean() > 0.6:
        fault = "takes-the-lowest"
    else:
        fault = "never-greedy" if abs(share - random) < 0.1 else "wrong-exploration"
    got, due = f"{share:.0%}", f"{STRAYS:.0%}"
    raise Fault(fault, message("check-share-not-greedy", got=got, wanted=due, epsilon=EPSILON))
