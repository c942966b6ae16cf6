"""A learner's actions beside the values that it chose them from, and its numbers at the time."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from hilo_lab._checker.batch import pick
from hilo_lab._checker.findings import Array, Fault, Task
from hilo_lab._checker.rules import Epsilon
from hilo_lab._checker.settings import has_role, series
from hilo_lab._checker.table import Table
from hilo_lab._checker.watcher import WINDOW
from hilo_lab._text import message

# A count is wrong if it is this number of standard errors from what is expected.
MARGIN = 4.5


def is_off(happened: Array, chances: Array) -> bool:
    spread = np.sqrt((chances * (1 - chances)).sum())
    return bool(abs(happened.sum() - chances.sum()) > MARGIN * spread + 2)


def check_sampling(fault: str, chances: Array, actions: Array) -> None:
    likeliest = chances.argmax(axis=1)
    for choice in (likeliest, chances.argmin(axis=1)):
        if is_off(actions == choice, pick(chances, choice)):
            got = f"{(actions == likeliest).mean():.0%}"
            wanted = f"{chances.max(axis=1).mean():.0%}"
            raise Fault(fault, message("check-share-likeliest", got=got, wanted=wanted))


def leader(rows: Array) -> Array:
    """The best action of each row, or -1 if another is as good."""
    return np.where(np.diff(np.sort(rows))[..., -1] > 1e-5, rows.argmax(axis=-1), -1)


def steady_leader(rows: Array) -> Array:
    """The best action at each step, if it is the same at each of the moments on the second axis."""
    leaders = leader(rows)
    return np.where((leaders == leaders[:, :1]).all(axis=1), leaders[:, 0], -1)


class Choices:
    """The steps of training, and the values that their actions were chosen from."""

    def __init__(self, table: Table, task: Task) -> None:
        self.table, self.task, self.count = table, task, table.width
        steps = [(it, at) for it in table.training for at in range(len(it.steps))]
        self.actions = np.array([it.steps[at].action for it, at in steps])
        self.is_first = np.array([at == 0 for _, at in steps])
        rows = np.array([table.row_of(it.steps[at]) for it, at in steps])
        # The action may have been chosen before the last update, or from a policy made earlier.
        tables = np.array(
            [[table.seen[it][at - back] for back in (0, min(at, 1), at)] for it, at in steps]
        )
        # By step, moment, half and action.
        self.values = tables[np.arange(len(steps)), :, :, rows]
        self.last_rows = pick(tables[:, 0].sum(axis=1), np.roll(rows, 1))
        self.starting_rows = table.at_start.sum(axis=0)[rows]
        self.moments = [it.steps[at].before for it, at in steps]
        windows = [it for it in table.seen if it.kind == "window"]
        periods = {it: 1 + place // WINDOW for place, it in enumerate(windows)}
        self.period = np.array([periods.get(it, 0) for it, _ in steps])
        self.greedy = steady_leader(self.values.sum(axis=2))
        self.is_clear = (self.greedy >= 0) & ~self.is_first
        # The last steps of training, which are enough to count.
        self.is_late = self.is_clear & (self.is_clear[::-1].cumsum()[::-1] <= 400)

    @cached_property
    def numbers(self) -> dict[Epsilon, Array]:
        """Each of the program's numbers that could be a chance, those named like ε first."""
        found = series(self.moments)
        names = sorted(found, key=lambda name: not has_role(name[-1], "epsilon"))
        values = {name: np.nan_to_num(found[name], nan=np.nanmedian(found[name])) for name in names}
        return {
            (name, False): it
            for name, it in values.items()
            if 1e-4 < it.max() <= 1.5 and it.min() > -50
        }

    @cached_property
    def named(self) -> dict[Epsilon, Array]:
        """The values that the program calls ε. An answer has the given one, or a decay."""
        found = {key: it for key, it in self.numbers.items() if has_role(key[0][-1], "epsilon")}  # type: ignore[index]
        if (given := self.task.given.get("epsilon")) is None:
            return found
        decays = {key: it for key, it in found.items() if it[0] > it[-1]}
        return {given: np.full(len(self.actions), given)} | decays

    def follows(self, epsilon: Array, among: Array | None = None) -> bool:
        """Whether actions are ε-greedy in every period. Some books explore only the others."""
        among = self.is_clear if among is None else among & (self.greedy >= 0)
        strays = self.actions != self.greedy
        periods = [among & (self.period == it) for it in np.unique(self.period)]
        return any(
            not any(is_off(strays[it], share * epsilon[it].clip(0, 1)) for it in [among, *periods])
            for share in (1 - 1 / self.count, 1)
        )

    def epsilons(self, literals: Iterable[float]) -> list[Epsilon]:
        """What a target may take for ε: what is called so, and what the actions bear out."""
        constants = {it: np.full(len(self.actions), it) for it in literals if 0 < it < 1}
        inverse = {
            (key[0], True): 1 - it for key, it in self.named.items() if isinstance(key, tuple)
        }
        others = {
            it.tobytes(): key
            for key, it in reversed([*(self.numbers | inverse | constants).items()])
            if self.follows(it)
        }
        return [*dict.fromkeys([*self.named, *others.values()])]

    def prefers_greedy(self) -> bool:
        taken = (self.actions == self.greedy)[self.is_late]
        return bool(
            taken.mean() > 1 / self.count and is_off(taken, np.full(len(taken), 1 / self.count))
        )
