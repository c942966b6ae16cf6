"""Checks how a learner chose its actions, however it draws its random numbers."""

from __future__ import annotations

import numpy as np

from hilo_lab._text import message
from hilo_lab.exercises._faults import Fault, Table
from hilo_lab.exercises._recorder import Step
from hilo_lab.exercises._updates import EPSILON, softmax

# A count is wrong if it is this number of standard errors from what is expected.
MARGIN = 5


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
        _check_exploration(rows, actions)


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


def _check_exploration(rows: Table, actions: Table) -> None:
    # Values that have converged can be so close that either action counts as greedy.
    is_clear = np.diff(np.sort(rows), axis=1)[:, -1] > 1e-4
    rows, actions, count = rows[is_clear], actions[is_clear], rows.shape[1]
    strays, wanted = actions != rows.argmax(axis=1), EPSILON * (count - 1) / count
    share, margin = strays.mean(), MARGIN * np.sqrt(wanted * (1 - wanted) / len(rows))
    inverted, random = (1 - EPSILON) * (count - 1) / count, (count - 1) / count
    # Some books explore only among the other actions, which makes the share ε itself.
    if wanted - margin <= share <= EPSILON + 1.2 * margin:
        if set(actions[strays]) == set(range(count)):
            return
        fault = "explores-some-actions"
    elif share < wanted:
        fault = "no-exploration" if share < 0.01 else "wrong-exploration"
    elif abs(share - inverted) < (random - inverted) / 2:
        fault = "inverted-exploration"
    elif (actions == rows.argmin(axis=1)).mean() > 0.6:
        fault = "takes-the-lowest"
    else:
        fault = "never-greedy" if abs(share - random) < 0.1 else "wrong-exploration"
    got, due = f"{share:.0%}", f"{wanted:.0%}"
    raise Fault(fault, message("check-share-not-greedy", got=got, wanted=due, epsilon=EPSILON))
