"""Checks a learner: it replays the recorded steps through the right update, and each wrong one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from hilo_lab._text import Message, message
from hilo_lab.exercises._choices import check_choices
from hilo_lab.exercises._faults import Fault, Table, as_table
from hilo_lab.exercises._recorder import Recorder, Step
from hilo_lab.exercises._updates import ALPHA, EPSILON, GAMMA, Update, right_updates, wrong_updates

# Enough that a right share of random actions is five standard errors from a wrong one.
EPISODES = 500
# A wrong learner is then run on single episodes, each of which shows its updates one by one.
TRIALS = 40


def _agree(got: Table, wanted: Table) -> Any:
    """The margin allows for 32-bit floats."""
    return np.abs(got - wanted) <= 1e-4


@dataclass
class Run:
    episodes: list[list[Step]]
    got: Table


class Exam:
    """One student's function, and the game and tables that it is given."""

    def __init__(self, function: Callable[..., Any], exercise: str, seed: int) -> None:
        self.function, self.exercise, self.env = function, exercise, Recorder(seed)
        self.rng, (states, actions) = np.random.default_rng([seed, 1]), self.env.model.shape
        self.env.action_space.seed(seed)
        self.predicts = exercise.endswith("prediction")
        # No value is near 0, so that using any of them shows, that of the final state too.
        size = (states, 1 if self.predicts else actions)
        self.start = self.rng.uniform(0.2, 1.5, size) * self.rng.choice([-1, 1], size)
        self.policy = self.rng.permuted(np.tile([0.6, 0.3, 0.1], (states, 1)), axis=1)

    def run(self, episodes: int) -> Run:
        self.env.start(episodes)
        table = (self.start[:, 0] if self.predicts else self.start).copy()
        before = (self.policy.copy(), table) if self.predicts else (table,)
        after = () if self.predicts or self.exercise == "reinforce" else (EPSILON,)
        result = self.function(self.env, *before, episodes, ALPHA, GAMMA, *after, self.rng)
        got = as_table(result, table.shape).reshape(self.start.shape)
        # Setting the final state's values to 0 is the textbook's way to end an episode.
        got[-1] = np.where(got[-1] == 0, self.start[-1], got[-1])
        return Run(self.env.played(), got)

    def replay(self, update: Update, run: Run) -> list[Table]:
        """The table before each episode, and after the last."""
        tables = [self.start]
        for steps in run.episodes:
            tables.append(update.after(tables[-1], steps))
        return tables

    def fits(self, update: Update, run: Run) -> bool:
        return bool(_agree(run.got, self.replay(update, run)[-1]).all())

    def check(self) -> None:
        run = self.run(EPISODES)
        for right in right_updates(self.exercise):
            if _agree(run.got, (tables := self.replay(right, run))[-1]).all():
                return check_choices(self.exercise, run.episodes, tables, self.policy)
        trials = [self.run(1) for _ in range(TRIALS)]
        right = max(
            right_updates(self.exercise), key=lambda it: sum(self.fits(it, each) for each in trials)
        )
        wrong = next((trial for trial in trials if not self.fits(right, trial)), None)
        if wrong is None:
            raise Fault("wrong-across-episodes", *self.first_cell(right, run))
        name, *others = self.slips(trials, right)
        also = [message("check-also", fault=message(f"fault-{other}")) for other in others]
        raise Fault(name, *also, *self.first_step(right, wrong))

    def slips(self, trials: list[Run], right: Update) -> list[str]:
        for names, update in wrong_updates(self.exercise):
            if all(self.fits(update, trial) for trial in trials):
                return names
        return [self.misplaced(trials, right) or self.redraws(trials, right) or "wrong-values"]

    def misplaced(self, trials: list[Run], right: Update) -> str | None:
        """The mistake, if the cells that changed are not those of the steps."""
        found = set()
        for trial in trials:
            (steps,), changed = trial.episodes, trial.got != self.start
            rows, states = set(np.flatnonzero(changed.any(axis=1))), [it.state for it in steps]
            # A return of 0 leaves REINFORCE's row as it was.
            due = right.after(self.start, steps) != self.start
            if (trial.got == 0).mean() > 0.5:
                found.add("drops-the-given-table")
            elif not rows and due.any():
                found.add("learns-nothing")
            elif len(steps) > 1 and rows == {states[0]} and due[states[1]].any():
                found.add("state-never-advances" if len(steps) > 2 else "two-steps")
            elif (changed & ~due).any():
                found.add("wrong-cell")
            elif due[states[-1]].any() and states[-1] not in rows:
                found.add("skips-last-step")
            elif rows:
                found.add("learns")
        order = ["drops-the-given-table", "state-never-advances", "wrong-cell", "skips-last-step"]
        return next((name for name in order if name in found), None) or (
            "learns-nothing" if found == {"learns-nothing"} else None
        )

    def redraws(self, trials: list[Run], right: Update) -> str | None:
        """The mistake, if each target is the value of some action that was not then played."""
        if self.predicts or self.exercise == "reinforce":
            return None
        found, keeps_action = set(), True
        for trial in trials:
            (steps,), wanted = trial.episodes, right.after(self.start, trial.episodes[0])
            keeps_action &= len({step.action for step in steps}) == 1
            for step in steps:
                cell = (step.state, step.action)
                goals = step.reward + GAMMA * self.start[step.following]
                is_some = _agree(
                    trial.got[cell], self.start[cell] + ALPHA * (goals - self.start[cell])
                )
                if not _agree(trial.got[cell], wanted[cell]):
                    found.add(("end" if step.ends else "middle") if is_some.any() else "other")
        if "other" in found:
            return None
        if "end" in found:
            return "bootstraps-past-end"
        if self.exercise != "sarsa":
            return "sarsa-target"
        return "action-never-advances" if keeps_action else "action-drawn-again"

    def cell(self, state: int, column: int) -> str:
        name = "theta" if self.exercise == "reinforce" else "q"
        return f"v[{state}]" if self.predicts else f"{name}[{state}, {column}]"

    def first_cell(self, right: Update, run: Run) -> list[Message]:
        wanted = self.replay(right, run)[-1]
        state, column = np.argwhere(~_agree(run.got, wanted))[0]
        cell = self.cell(state, column)
        return [
            message("check-first-cell", cell=cell),
            message("check-expected", sum=f"{cell} = {wanted[state, column]:.4f}"),
            message("check-got", sum=f"{cell} = {run.got[state, column]:.4f}"),
        ]

    def first_step(self, right: Update, trial: Run) -> list[Message]:
        (steps,), got = trial.episodes, trial.got
        wanted = right.after(self.start, steps)
        differs = ~_agree(got, wanted)
        at = next((at for at, step in enumerate(steps) if differs[step.state].any()), None)
        if at is None:
            return self.first_cell(right, trial)
        state, action, reward, following, ends = steps[at]
        column = right.column(steps[at])
        if self.exercise == "reinforce" and not differs[state, column]:
            column = int(differs[state].argmax())
        elif not differs[state, column]:
            return self.first_cell(right, trial)
        cell, working = self.cell(state, column), right.working(self.start, steps, at, column)
        stray = [self.cell(*place) for place in np.argwhere(differs & (wanted == self.start))]
        return [
            message(
                "check-first-step",
                number=at + 1,
                state=state,
                action=action,
                reward=f"{reward:.4g}",
                following=following,
                ends=ends,
            ),
            message("check-expected", sum=f"{cell} = {working} = {wanted[state, column]:.4f}"),
            self.result(got[state, column], state, column),
            *([message("check-stray", cells=", ".join(stray[:4]))] if stray else []),
        ]

    def result(self, got: float, state: int, column: int) -> Message:
        """The student's value, with the target that would have given it."""
        old, text = self.start[state, column], f"{self.cell(state, column)} = {got:.4f}"
        if self.exercise == "reinforce" or got == old or not np.isfinite(got):
            return message("check-got", sum=text)
        return message("check-got-as-if", sum=text, target=f"{old + (got - old) / ALPHA:.4f}")
