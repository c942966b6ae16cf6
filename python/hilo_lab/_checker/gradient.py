"""Judges REINFORCE on a table of softmax preferences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hilo_lab._checker.batch import are_step_sizes, pick
from hilo_lab._checker.choices import check_sampling
from hilo_lab._checker.findings import Array, Fault, Passed, Task, Unsure, course_of, number
from hilo_lab._checker.returns import WAYS, returns_of, ways_to_try
from hilo_lab._checker.running import Run
from hilo_lab._checker.settings import check_discount, check_step_size, discounts, meant
from hilo_lab._checker.table import Table
from hilo_lab._checker.visits import described, usual_place
from hilo_lab._text import Message, message


def softmax(preferences: Array) -> Array:
    weights = np.exp(preferences - preferences.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


class Weighting(NamedTuple):
    """What multiplies each step's gradient, apart from the step size."""

    way: int
    gamma: float
    weights: Array
    remark: str | None = None


def changes_whole_rows(table: Table) -> bool:
    """Whether updates move several preferences of a row, and leave their sum as it was."""
    moves = [(table.seen[it][-1] - table.seen[it][0])[0] for it in table.plain]
    return table.width > 1 and bool(
        np.abs(np.sum(moves, axis=2)).max() < 1e-3 * np.abs(moves).max()
    )


class Judge:
    def __init__(self, run: Run, table: Table, others: list[Table], task: Task) -> None:
        self.run, self.table, self.others, self.task = run, table, others, task
        self.place, self.numbers = usual_place(table), table.updates[table.judged[-1]][-1].numbers
        self.steps = [(it, at) for it in table.plain for at in range(len(it.steps))]
        self.at = np.array([at for _, at in self.steps])
        self.actions = np.array([it.steps[at].action for it, at in self.steps])
        self.old, self.new = (self._rows(table, side) for side in (0, -1))
        self.episode = (self.at == 0).cumsum()

    def _rows(self, table: Table, moment: int) -> Array:
        return np.array(
            [table.seen[it][moment][0, table.row_of(it.steps[at])] for it, at in self.steps]
        )

    def _directions(self, chances: Array) -> Iterator[tuple[str | None, Array]]:
        taken = np.eye(self.table.width)[self.actions]
        yield None, taken - chances
        yield "no-softmax-term", taken
        yield "only-the-action-taken", taken * (1 - chances)
        yield "gradient-of-probability", pick(chances, self.actions)[:, None] * (taken - chances)
        yield (
            "gradient-of-another-action",
            np.eye(self.table.width)[chances.argmax(axis=1)] - chances,
        )
        first, last = (np.flatnonzero(self.at == 0) - shift for shift in (0, 1))
        for others in (first[self.episode - 1], np.roll(last, -1)[self.episode - 1]):
            yield "gradient-of-another-state", taken - chances[others]
        yield "wrong-gradient", taken + chances - 2 * taken * chances
        yield "wrong-gradient", taken + chances
        yield "wrong-gradient", taken - pick(chances, self.actions)[:, None]
        yield "wrong-gradient", taken - 1 / self.table.width
        yield "wrong-gradient", taken - self.old
        yield "wrong-gradient", 1 - chances
        yield "wrong-gradient", -chances

    def _weightings(self) -> Iterator[Weighting]:
        gammas = discounts(self.task, self.numbers, self.run.watcher.scope.literals)
        lengths = np.array([len(it.steps) for it, _ in self.steps])
        baselines = [
            self._rows(it, side)[:, 0] for it in self.others if it.width == 1 for side in (0, -1)
        ]
        for way, gamma in ways_to_try(gammas):
            returns = returns_of(self.run.watcher.until_judged(), way, gamma)
            plain = np.array([returns[it][at] for it, at in self.steps])
            for fading in (1, gamma**self.at):
                yield from (Weighting(way, gamma, plain * fading / it) for it in (1, lengths))
                yield from (
                    Weighting(way, gamma, (plain - it) * fading, "baseline") for it in baselines
                )

    def _is_linear_within_episodes(self, sizes: Array, returns: Array) -> bool:
        """As it is with standardised returns, or with one baseline for a whole episode."""
        parts = [
            it
            for it in (self.episode == at for at in np.unique(self.episode))
            if it.sum() > 3 and np.isfinite(sizes[it]).all()
        ]
        for part in parts:
            if np.ptp(returns[part]) < 1e-6:
                return False
            slope, offset = np.polyfit(returns[part], sizes[part], 1)
            if (
                slope <= 0
                or np.abs(slope * returns[part] + offset - sizes[part]).max()
                > 1e-3 * np.abs(sizes[part]).max()
            ):
                return False
        return len(parts) >= 10

    def _explained(
        self, direction: Array, weightings: list[Weighting]
    ) -> tuple[Weighting, Array, int] | None:
        """The weighting, the step sizes and their sign, if each row moves along this direction."""
        change, length = self.new - self.old, np.square(direction).sum(axis=1)
        sizes = np.where(length > 1e-6, (change * direction).sum(axis=1) / length, np.nan)
        size = 1 + np.abs(self.new).max(axis=1)
        sizes[~change.any(axis=1)] = np.nan
        if (np.abs(change - sizes[:, None] * direction).max(axis=1) > 1e-5 * size).any():
            return None
        cells, margin = np.zeros(len(sizes)), size / np.sqrt(length)
        for sign, it in ((sign, it) for sign in (1, -1) for it in weightings):
            if are_step_sizes(
                sign * sizes, np.where(np.isnan(sizes), np.nan, it.weights), margin, cells
            ):
                return it, sign * sizes / it.weights, sign
        for it in weightings[:: len(weightings) // len({(it.way, it.gamma) for it in weightings})]:
            for fading in (1, it.gamma**self.at):
                if self._is_linear_within_episodes(sizes / fading, it.weights):
                    return it._replace(remark="baseline"), np.full(len(sizes), np.nan), 1
        return None

    def _arithmetic(self, weighting: Weighting, alpha: Array) -> list[Message]:
        """The first preference that clearly moves otherwise than it should."""
        gamma = next(iter(meant("gamma", self.task, self.numbers)), weighting.gamma)
        alpha = np.where(
            np.isfinite(alpha), alpha, next(iter(meant("alpha", self.task, self.numbers)), 1)
        )
        returns, chances = returns_of(self.table.plain, 0, gamma), softmax(self.old)
        weights = np.array([returns[it][at] for it, at in self.steps])
        taken = np.eye(self.table.width)[self.actions]
        wanted = self.old + (alpha * weights)[:, None] * (taken - chances)
        gaps = np.abs(wanted - self.new) * (self.at == 0)[:, None] + np.abs(wanted - self.new) / 1e3
        at, column = np.argwhere(gaps >= min(1e-3, gaps.max()))[0]
        step = self.steps[at][0].steps[self.at[at]]
        cell = self.table.label((self.table.row_of(step), column))
        share = f"({taken[at, column]:g} - {chances[at, column]:.4f})"
        working = (
            f"{number(self.old[at, column])} + {alpha[at]:.4g} × {number(weights[at])} × {share}"
        )
        return [
            described(step, int(self.at[at])),
            message("check-expected", sum=f"{cell} = {working} = {wanted[at, column]:.4f}"),
            message("check-got", sum=f"{cell} = {self.new[at, column]:.4f}"),
        ]

    def judged(self) -> Passed:
        table, task, place = self.table, self.task, self.place
        if table.width == 1 or len(self.steps) < 60:
            raise Unsure(message("unsure-few-updates"))
        temperatures = [
            1.0,
            *(
                it
                for name, it in self.numbers.items()
                if name[-1].lower().startswith(("temp", "tau")) and it > 0
            ),
        ]
        weightings = [*self._weightings()]
        tries = (
            (fault, it, self._explained(direction, weightings))
            for it in temperatures
            for fault, direction in self._directions(softmax(self.old / it))
        )
        fault, temperature, found = next((it for it in tries if it[2]), (None, 1.0, None))
        if not found:
            if (
                any(
                    np.abs(table.seen[it][-1] - table.seen[it][0])[0].any(axis=1).sum()
                    > len(it.steps)
                    for it in table.plain[::2]
                )
                and len(table.judged) > 100
            ):
                raise Fault("old-steps", place=place)
            raise Unsure(
                message("unsure-no-formula"),
                *self._arithmetic(weightings[0], np.full(len(self.at), np.nan)),
                place=place,
            )
        weighting, alpha, sign = found
        if fault := fault or WAYS[weighting.way][0] or ("wrong-sign" if sign < 0 else None):
            # Crediting every step with the whole return is another estimate of the same gradient.
            if fault == "return-of-whole-episode" and not task.given:
                raise Unsure(
                    message("unsure-whole-return"), *self._arithmetic(weighting, alpha), place=place
                )
            raise Fault(fault, *self._arithmetic(weighting, alpha), place=place)
        is_missed = (self.new == self.old).all(axis=1) & (softmax(self.old).max(axis=1) < 0.99)
        if is_missed.mean() > 0.08:
            is_last = np.append(self.at[1:] == 0, True)
            raise Fault(
                "skips-last-step" if is_last[is_missed].all() else "skips-steps", place=place
            )
        self.run.watcher.defaults.check(weighting.gamma, self.numbers)
        check_discount(weighting.gamma, task, self.numbers, place)
        alpha = alpha[
            np.isfinite(alpha)
            & (np.abs(weighting.weights) > 0.05)
            & (softmax(self.old).max(axis=1) < 0.99)
        ]
        remarks = (
            check_step_size(alpha * temperature, weighting.gamma, task, self.numbers, place)
            if alpha.size
            else []
        )
        steps = [(it, step) for it in table.training for step in it.steps]
        rows = np.array([table.seen[it][0][0, table.row_of(step)] for it, step in steps])
        check_sampling(
            "does-not-sample-softmax",
            softmax(rows / temperature),
            np.array([it.action for _, it in steps]),
        )
        found_text = message(
            "check-updates",
            count=len(self.steps),
            alpha=course_of(alpha) if alpha.size else "?",
            gamma=number(weighting.gamma),
            steps=None,
        )
        details = [found_text, *([place.of_update()] if place else []), message("check-softmax")]
        return Passed(
            "reinforce", details, remarks + ([weighting.remark] if weighting.remark else [])
        )
