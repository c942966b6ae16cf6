"""Judges a learner of values: Monte Carlo, TD, SARSA, Q-learning and their kin."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

import numpy as np

from hilo_lab._checker import exploration, visits
from hilo_lab._checker.batch import WHOLE, Batch, Pair, are_step_sizes
from hilo_lab._checker.choices import Choices, check_sampling
from hilo_lab._checker.explanation import arithmetic, explained, other_algorithm
from hilo_lab._checker.findings import Array, Fault, Passed, Task, Unsure, course_of, number
from hilo_lab._checker.rules import Rule, right_rules
from hilo_lab._checker.running import Run
from hilo_lab._checker.settings import check_discount, check_step_size, discounts, meant
from hilo_lab._checker.table import Table
from hilo_lab._text import Message, message

# On a table of action values, prediction is control's update with a policy that stays as it is.
PREDICTION = {"mc-control": "mc-prediction", "sarsa": "td-prediction"}
FEWEST_UPDATES = 60


class Judge:
    def __init__(self, run: Run, table: Table, task: Task) -> None:
        self.run, self.table, self.task = run, table, task
        self.place = visits.usual_place(table)
        self.numbers = table.updates[table.judged[-1]][-1].numbers
        self.episodes = run.watcher.until_judged()
        self.choices = Choices(table, task) if table.width > 1 else None

    def _batch(self, pairs: list[Pair]) -> Batch:
        return Batch(self.table, pairs, self.episodes)

    def _is_wanted(self, rule: Rule) -> bool:
        if rule.algorithm == "n-step-sarsa" and self.task.given.get("n", rule.steps) != rule.steps:
            return False
        return self.task.algorithm in (None, rule.algorithm, PREDICTION.get(rule.algorithm))

    def judged(self) -> Passed:
        table, task, literals = self.table, self.task, self.run.watcher.scope.literals
        starts = [table.seen[episode][0] for episode in table.judged[1:]]
        if all((start == starts[0]).all() for start in starts):
            raise Fault("forgets-the-table")
        actions = [{step.action for step in episode.steps} for episode in table.judged]
        if table.width > 1 and max(map(len, actions)) == 1 < len(set().union(*actions)):
            raise Fault("action-never-advances")
        visits.check_cells(
            table, may_replay=task.algorithm in (None, "q-learning", "sarsa", "td-prediction")
        )
        if len(pairs := visits.plain_pairs(table, table.plain)) < FEWEST_UPDATES:
            raise Unsure(message("unsure-few-updates"))
        batch = self._batch(pairs)
        epsilons = self.choices.epsilons(literals) if self.choices else []
        rules = [
            it
            for gamma in discounts(task, self.numbers, literals)
            for it in right_rules(batch, gamma, epsilons or [0.1])
        ]
        fitting = [rule for rule in rules if batch.fits(rule.error(batch))]
        rights = [rule for rule in rules if self._is_wanted(rule)]
        if not rights:
            if task.algorithm == "double-q" and table.width > 1:
                raise Fault("one-table", place=self.place)
            raise Unsure(message("unsure-other-table", table=table.name), place=self.place)
        if not fitting:
            raise explained(
                batch, self._likeliest_first(rights), [it for it in rules if it not in rights], task
            )
        if not (rule := next(filter(self._is_wanted, fitting), None)):
            if task.algorithm == "n-step-sarsa" and not task.given and fitting[0].steps == WHOLE:
                raise Unsure(message("unsure-long-steps"))
            raise other_algorithm(batch, fitting[0], rights)
        tied = visits.plain_pairs(table, [it for it in table.training if it.kind == "ties"])
        if rule.algorithm == "expected-sarsa" and not (both := self._batch(tied + pairs)).fits(
            rule.error(both)
        ):
            raise explained(both, [rule], [], task)
        visits.check_coverage(table, pairs)
        alpha = batch.step_sizes(rule.error(batch))
        remarks = self._checked_settings(rule, batch, alpha)
        is_average = self._check_repeats(rule)
        self._check_masks(rule, pairs)
        algorithm, chosen, more = self._checked_choices(rule, fitting)
        found = message(
            "check-updates",
            count=len(pairs),
            alpha="1/n" if is_average else course_of(alpha),
            gamma=number(rule.gamma),
            steps=rule.steps if 1 < rule.steps < WHOLE else None,
        )
        places = [self.place.of_update()] if self.place else []
        return Passed(
            algorithm,
            [found, *places, *chosen],
            remarks + more + self._remarks_on_ends(rule, pairs),
        )

    def _checked_settings(self, rule: Rule, batch: Batch, alpha: Array) -> list[str]:
        known, given = alpha[np.isfinite(alpha)], (self.task, self.numbers)
        try:
            remarks = check_step_size(known, rule.gamma, *given, self.place)
            check_discount(rule.gamma, *given, self.place)
        except Fault as fault:
            right = replace(rule, gamma=next(iter(meant("gamma", *given)), rule.gamma))
            if fault.name.endswith(("step-size", "settings")):
                alpha = np.full(len(batch), min(meant("alpha", *given)))
            fault.details += (*arithmetic(batch, right, alpha),)
            raise
        self.run.watcher.defaults.check(rule.gamma, self.numbers)
        if (
            known.min() > 0.999
            and 1 not in meant("alpha", *given)
            and self.run.probe.board.is_random
        ):
            raise Fault("no-step-size", place=self.place)
        return remarks

    def _likeliest_first(self, rights: list[Rule]) -> list[Rule]:
        """How late a program updates shows how many steps it means to look ahead."""
        delays = Counter(
            it.after - at
            for it, at in visits.plain_pairs(self.table, self.table.plain)
            if it.after < len(it.episode.steps)
        )
        steps = delays.most_common(1)[0][0] if delays else WHOLE
        gammas = [*dict.fromkeys(rule.gamma for rule in rights)][:5]
        likely = [
            it
            for it in rights
            if it.gamma in gammas and (it.steps in (1, WHOLE) or abs(it.steps - steps) < 2)
        ]
        return sorted(likely or rights, key=lambda it: it.steps != steps)

    def _check_repeats(self, rule: Rule) -> bool:
        """Checks the episodes in which a state comes again. It says whether α is 1/n."""
        for name, choose in visits.REPEATS:
            pairs = visits.repeated_pairs(self.table, choose)
            if pairs and (batch := self._batch(pairs)).fits(error := rule.error(batch)):
                if name and (name != "first-visit" or rule.steps < WHOLE):
                    raise Fault("skips-steps" if rule.steps < WHOLE else name, place=self.place)
                return self._check_counts(rule, batch, batch.step_sizes(error))
        if self._fits_together(rule):
            return False
        if self.task.given:
            raise Fault("wrong-on-repeats", place=self.place)
        raise Unsure(message("unsure-repeats"), place=self.place)

    def _check_masks(self, rule: Rule, pairs: list[Pair]) -> None:
        """Q-learning's target may heed the action mask or ignore it, but not misuse it."""
        table = self.table
        more = visits.plain_pairs(table, [it for it in table.seen if it.kind == "masked"])
        # A program may write minus infinity into the cells that are not allowed.
        if more and rule.later == "best" and np.isfinite(table.values).all():
            batch, heeding = self._batch(pairs + more), replace(rule, later="best allowed")
            if not any(batch.fits(it.error(batch)) for it in (rule, heeding)):
                alpha = np.full(len(batch), np.nanmedian(batch.step_sizes(heeding.error(batch))))
                last = np.arange(len(batch)) >= len(pairs)
                shown = arithmetic(batch.only(last), heeding, alpha[last])
                raise Fault("wrong-mask", *shown, place=self.place)

    def _fits_together(self, rule: Rule) -> bool:
        """Whether each cell makes one move for all its visits in an episode."""
        moves = []
        for episode in self.table.judged:
            start, *_, end = self.table.seen[episode]
            first = self.table.updates[episode][0]
            each = [
                (replace(first, cell=self.table.cell_of(step), before=start), at)
                for at, step in enumerate(episode.steps)
            ]
            errors = rule.error(self._batch(each))
            for cell in dict.fromkeys(update.cell for update, _ in each):
                error = sum(
                    it for it, (update, _) in zip(errors, each, strict=True) if update.cell == cell
                )
                moves.append(
                    (end[0][cell] - start[0][cell], error, 3 + abs(end[0][cell]), hash(cell))
                )
        return are_step_sizes(*map(np.array, zip(*moves, strict=True)))

    def _check_counts(self, rule: Rule, batch: Batch, alpha: Array) -> bool:
        """Whether α is 1/n. In Monte Carlo, n must count the updates of its own cell."""
        counts = 1 / alpha
        if (
            np.nanmax(np.abs(counts - counts.round())) > 0.01
            or np.nanmax(counts) - np.nanmin(counts) < 0.5
        ):
            return False
        order = np.argsort(batch.cell, kind="stable")
        rises = np.diff(counts[order].round())[np.diff(batch.cell[order]) == 0]
        if (is_average := bool(np.nanmax(np.abs(rises - 1)) == 0)) or rule.steps < WHOLE:
            return is_average
        if not (np.diff(counts[np.isfinite(counts)].round()) < 0).any():
            raise Unsure(message("unsure-shared-count"), place=self.place)
        raise Fault("wrong-count", place=self.place)

    def _checked_choices(
        self, rule: Rule, fitting: list[Rule]
    ) -> tuple[str, list[Message], list[str]]:
        table, wanted = self.table, self.task.algorithm
        if "policy" in self.task.given:
            steps = [step for episode in table.training for step in episode.steps]
            chances = self.task.given["policy"][[step.state[0] for step in steps]]
            check_sampling("ignores-the-policy", chances, np.array([step.action for step in steps]))
        if not self.choices or wanted in PREDICTION.values():
            return wanted or rule.algorithm, [], []
        if (
            not wanted
            and rule.algorithm in PREDICTION
            and not self.choices.named
            and not self.choices.prefers_greedy()
        ):
            return PREDICTION[rule.algorithm], [], []
        has_ended = self.run.error is None or table.training[-1] is not [*table.seen][-1]
        lines = self.run.watcher.lines
        found, remarks = exploration.Judge(self.choices, rule.algorithm, has_ended, lines).judged()
        others = {it.algorithm for it in fitting} & {"sarsa", "q-learning"} - {rule.algorithm}
        # With γ = 0 all these algorithms are the same.
        if others and rule.gamma:
            raise Unsure(message("unsure-alike", other=min(others)), place=self.place)
        return rule.algorithm, [found], remarks

    def _remarks_on_ends(self, rule: Rule, pairs: list[Pair]) -> list[str]:
        """What a learner does where an episode ends on a state in play, and where time runs out."""
        if rule.steps == WHOLE:
            return []

        def fits_with(kind: str, last: slice) -> bool | None:
            episodes = [it for it in self.table.training if it.kind == kind]
            more = [
                (it, at)
                for it, at in visits.plain_pairs(self.table, episodes)
                if it.episode.steps[at] in it.episode.steps[last]
            ]
            if kind == "cut":
                # As it would be if the episode had really ended where time ran out.
                ends = {
                    it: replace(
                        it,
                        steps=[*it.steps[: 1 + [step.truncated for step in it.steps].index(True)]],
                    )
                    for it in episodes
                    if any(step.truncated for step in it.steps)
                }
                more = [
                    (replace(it, episode=ends[it.episode]), at)
                    for it, at in more
                    if it.episode in ends and it.episode.steps[at].truncated
                ]
            return (batch := self._batch(pairs + more)).fits(rule.error(batch)) if more else None

        remarks = ["relies-on-zero-at-end"] * (fits_with("ends-in-play", slice(-1, None)) is False)
        return remarks + ["time-limit-as-end"] * (fits_with("cut", slice(None)) is True)
