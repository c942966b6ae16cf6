"""Judges off-policy Monte Carlo, by recovering each update's weight and the ratios in it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from hilo_lab._checker import visits
from hilo_lab._checker.batch import WHOLE, Batch
from hilo_lab._checker.choices import MARGIN, Choices, is_off, leader
from hilo_lab._checker.explanation import arithmetic
from hilo_lab._checker.findings import Array, Fault, Passed, Task, Unsure, number
from hilo_lab._checker.returns import WAYS, ways_to_try
from hilo_lab._checker.rules import Rule
from hilo_lab._checker.running import Run
from hilo_lab._checker.settings import check_discount, discounts, meant
from hilo_lab._checker.table import Table
from hilo_lab._checker.watcher import Episode, Step
from hilo_lab._text import message


class Ratio(NamedTuple):
    """The factor that one step puts into the weight."""

    episode: Episode
    at: int
    value: float

    @property
    def step(self) -> Step:
        return self.episode.steps[self.at]


def _recurs(weights: Array) -> bool:
    """Real weights are products of a few ratios, so the same ones come up again and again."""
    known = weights[np.isfinite(weights)]
    counts = Counter(f"{it + 1e-3:.3g}" for it in known)
    return bool(
        known.min() > -1e-3 and sum(it for _, it in counts.most_common(6)) > 0.2 * len(known)
    )


class Judge:
    def __init__(self, run: Run, table: Table, task: Task) -> None:
        self.run, self.table, self.task = run, table, task
        self.place = visits.usual_place(table)
        self.numbers = table.updates[table.judged[-1]][-1].numbers
        # An episode in which every weight is 0 changes nothing, and still counts.
        self.episodes = [it for it in table.seen if it.kind == "plain"]

    def _counters(self, batch: Batch) -> Iterator[tuple[Array, Array]]:
        """Each table of counts or of summed weights, before and after each update's episode."""
        for name in self.run.watcher.first.keys() - self.table.names:
            found: dict[Any, tuple[float, float]] = {
                (episode, self.table.place(name, write.key)): (write.old or 0.0, write.new)
                for episode in self.episodes
                for write in episode.writes
                if write.table == name
            }
            pairs = [
                found.get((it.episode, (0, *it.cell)), (np.nan, np.nan)) for it in batch.updates
            ]
            if np.isfinite(pairs).mean() > 0.95:
                yield np.array(pairs)[:, 0], np.array(pairs)[:, 1]
        yield from ((counts - 1, counts) for counts in batch.visit_counts())

    def _weights(
        self, batch: Batch, returns: Array, counters: list[tuple[Array, Array]]
    ) -> tuple[Array, str, str | None] | None:
        """The weights, the kind of average, and any fault in it."""
        change, error = batch.new - batch.old, returns - batch.old
        shares, clear = batch.step_sizes(error), np.where(np.abs(returns) > 0.02, returns, np.nan)
        for before, after in counters:
            for total, fault in ((after, None), (before, "weight-sum-late")):
                if (
                    np.isclose(
                        change, (after - before) / total * error, rtol=1e-3, atol=1e-5
                    ).mean()
                    > 0.97
                ):
                    return after - before, "weighted", fault
        sizes: list[Any] = [
            *(1 / after for before, after in counters if np.nanmax(np.abs(after - before - 1)) == 0)
        ]
        for alpha in [*sizes, *meant("alpha", self.task, self.numbers)]:
            if _recurs(weights := (batch.old + change / alpha) / clear):
                return weights, "ordinary", None
            if _recurs(weights := shares / alpha):
                return weights, "weighted", "wrong-count" if np.ndim(alpha) else None
        for before, after in counters:
            # The ordinary target with a weighted step counts the weight twice.
            if (
                np.isclose(
                    change * after, (after - before) * returns - batch.old, rtol=1e-3, atol=1e-5
                ).mean()
                > 0.97
            ):
                return after - before, "weighted", "wrong-count"
        return None

    def _ratios(self, batch: Batch, weights: Array) -> list[Ratio]:
        """A state's weight has the ratios from its step on, and an action's those after it."""
        known = {
            (it.episode, at): weight
            for it, at, weight in zip(batch.updates, batch.at, weights, strict=True)
        }
        shift, ratios = int(self.table.width > 1), []
        last = np.array([known.get((it, len(it.steps) - 1), 0) for it in self.episodes])
        if shift and np.nanmean(np.abs(last - 1) < 0.01) < 0.8 - np.isnan(last).mean():
            raise Fault("weight-too-early", place=self.place)
        if (
            not shift
            and np.nanmax(np.abs(last - 1)) < 0.01
            and np.nanmax(np.abs(weights - 1)) > 0.01
        ):
            raise Fault("weight-too-late", place=self.place)
        for episode in self.episodes:
            chain = [
                *(known.get((episode, at), 0) for at in range(len(episode.steps))),
                *[1] * (1 - shift),
            ]
            ratios += [
                Ratio(episode, at + shift, chain[at] / later)
                for at, later in enumerate(chain[1:])
                if later > 0.01
            ]
        return [ratio for ratio in ratios if np.isfinite(ratio.value)]

    def judged(self) -> Passed:
        table, task, place = self.table, self.task, self.place
        visits.check_cells(table, may_replay=False)
        if len(pairs := visits.plain_pairs(table, table.plain)) < 40:
            raise Unsure(message("unsure-few-updates"))
        batch = Batch(table, pairs, self.run.watcher.until_judged())
        counters = [*self._counters(batch)]
        gammas = discounts(task, self.numbers, self.run.watcher.scope.literals)
        rules = (
            Rule("off-policy-mc", gamma, steps=WHOLE, way=way) for way, gamma in ways_to_try(gammas)
        )
        tries = ((rule, self._weights(batch, rule.target(batch), counters)) for rule in rules)
        # Most ways agree on the last step's return, so the earlier steps must bear one out.
        deep = batch.left > 1
        rule, found = next(
            ((rule, it) for rule, it in tries if it and deep.sum() > 10 and _recurs(it[0][deep])),
            (None, None),
        )
        if not rule or not found:
            raise Unsure(message("unsure-no-weights"), place=place)
        weights, kind, fault = found
        if slip := WAYS[rule.way][0]:
            right = Rule(rule.algorithm, gammas[0], steps=WHOLE)
            raise Fault(
                slip,
                *arithmetic(batch, right, batch.step_sizes(rule.error(batch)))
                * (kind == "weighted"),
                place=place,
            )
        if fault:
            raise Fault(fault, place=place)
        self.run.watcher.defaults.check(rule.gamma, self.numbers)
        check_discount(rule.gamma, task, self.numbers, place)
        ratios = self._ratios(batch, weights)
        if all(abs(it.value - 1) < 0.01 for it in ratios):
            raise Fault("no-weights", place=place)
        is_greedy = table.width > 1 and self._check_greedy_target(ratios)
        if not is_greedy:
            self._check_fixed_target(ratios, kind)
        text = message(
            "check-weights",
            count=len(pairs),
            kind=kind,
            gamma=number(rule.gamma),
            is_greedy=is_greedy,
        )
        return Passed("off-policy-mc", [text, *([place.of_update()] if place else [])])

    def _wrong_ratio(self, ratio: Ratio, wanted: str) -> Fault:
        sums = message("check-ratio", got=f"{ratio.value:.4g}", wanted=wanted)
        return Fault("wrong-ratio", visits.described(ratio.step, ratio.at), sums, place=self.place)

    def _check_greedy_target(self, ratios: list[Ratio]) -> bool:
        """Whether the target policy is greedy. Each ratio must then be 1 over a chance."""
        table, count = self.table, self.table.width
        rows = np.array(
            [
                [table.seen[it.episode][side][0, table.row_of(it.step)] for side in (0, -1)]
                for it in ratios
            ]
        )
        (before, after), values = leader(rows).T, np.array([it.value for it in ratios])
        actions, goes_on = np.array([it.step.action for it in ratios]), values > 1e-3
        fixed = defaultdict(set)
        for ratio in ratios:
            fixed[ratio.step.state, ratio.step.action].add(f"{ratio.value + 1e-3:.2g}")
        if not any(((actions == it) == goes_on)[it >= 0].mean() > 0.97 for it in (after, before)):
            if all(len(it) == 1 for it in fixed.values()):
                return False
            if ((actions == after) != goes_on)[after >= 0].mean() > 0.97 or (
                goes_on.all() and np.mean(values) > 1.05
            ):
                raise Fault("no-break", place=self.place)
            raise Unsure(message("unsure-policies"), place=self.place)
        choices, clear = Choices(table, self.task), np.flatnonzero(goes_on & (before >= 0))
        # The chance of each action under each way of behaving that the program's actions bear out.
        ways = [np.full(len(ratios), 1 / count)] * choices.follows(np.ones(len(choices.actions)))
        for key in choices.epsilons(self.run.watcher.scope.literals):
            each = [
                it.step.before.get(key[0], np.nan) if isinstance(key, tuple) else key
                for it in ratios
            ]
            epsilon = 1 - np.array(each) if isinstance(key, tuple) and key[1] else np.array(each)
            series = choices.numbers.get(key, np.full(len(choices.actions), epsilon[0]))
            for others, share in ((count, 1 - 1 / count), (count - 1, 1)):
                strays = (choices.actions != choices.greedy)[choices.is_clear]
                if not is_off(strays, share * series[choices.is_clear].clip(0, 1)):
                    ways.append(np.where(actions == before, 1 - epsilon * share, epsilon / others))
        if any(np.isclose(values[clear] * it[clear], 1, rtol=0.02).mean() > 0.98 for it in ways):
            return True
        if not ways:
            self._check_mean(values)
            raise Unsure(message("unsure-policies"), place=self.place)
        at = clear[np.abs(values[clear] * ways[0][clear] - 1).argmax()]
        raise self._wrong_ratio(ratios[at], f"1 / {ways[0][at]:.4g} = {1 / ways[0][at]:.4g}")

    def _check_mean(self, values: Array) -> None:
        """Under the behaviour, the mean ratio is the sum of the target's probabilities."""
        if abs(values.mean() - 1) > MARGIN * (values.std() + 0.1) / np.sqrt(len(values)):
            raise Fault(
                "wrong-ratio",
                message("check-mean-ratio", got=f"{values.mean():.3g}"),
                place=self.place,
            )

    def _check_fixed_target(self, ratios: list[Ratio], kind: str) -> None:
        given = self.task.given
        for ratio in ratios if "target" in given else []:
            target, behaviour = (
                given[it][ratio.step.state[0], ratio.step.action] for it in ("target", "behaviour")
            )
            if abs(ratio.value * behaviour - target) > 0.01:
                raise self._wrong_ratio(
                    ratio, f"{target:g} / {behaviour:g} = {target / behaviour:.4g}"
                )
        by_cell = defaultdict(list)
        for ratio in ratios:
            by_cell[ratio.step.state, ratio.step.action].append(ratio.value)
        if any(np.ptp(it) > 0.05 * max(it) + 0.01 for it in by_cell.values()):
            raise Unsure(message("unsure-policies"), place=self.place)
        # Every step that was taken counts toward the mean, also one that no update has reached.
        steps = [
            step
            for it in self.run.watcher.episodes
            for step in it.steps
            if it.kind != "short"
            and (it in self.episodes or self.table.updates.get(it) or it.kind == "window")
        ]
        states = {
            state
            for state, _ in by_cell
            if all((step.state, step.action) in by_cell for step in steps if step.state == state)
        }
        values = np.array([by_cell[it.state, it.action][0] for it in steps if it.state in states])
        if len(values) < 100:
            raise Unsure(message("unsure-policies"), place=self.place)
        self._check_mean(values)
        # An ordinary average must count the episodes whose weight is 0, too.
        updated = sum(len(self.table.updates[it]) for it in self.episodes)
        if kind == "ordinary" and updated < 0.7 * sum(len(it.steps) for it in self.episodes):
            raise Fault("skips-zero-weights", place=self.place)
