"""The right update of each learner, and the known ways to get it wrong."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from hilo_lab.exercises._faults import Table, number
from hilo_lab.exercises._recorder import Step

# None of these is a usual default, so that a value written into the code shows.
ALPHA, GAMMA, EPSILON = 0.3, 0.8, 0.25
# The exercises whose target stands on the table's own value of the next state.
BOOTSTRAPPING = ("td-prediction", "sarsa", "q-learning", "expected-sarsa")


def softmax(preferences: Table) -> Table:
    weights = np.exp(preferences - preferences.max())
    return np.asarray(weights / weights.sum())


@dataclass(frozen=True)
class Update:
    """One way to learn from an episode. A table of state values has a single column here."""

    exercise: str
    # Whose target it uses: an exercise's name, or that of a slip.
    target: str
    gamma: float = GAMMA
    past_end: bool = False
    discounts_reward: bool = False
    # Whether the target of step t is multiplied by γ to the power of t.
    from_start: bool = False
    form: str = "right"

    def later(self, table: Table, steps: list[Step], at: int) -> float:
        """The value of all that follows a step."""
        step, row = steps[at], table[steps[at].following]
        if self.target in ("mc-prediction", "reinforce"):
            return self.goal(table, steps, at + 1) if not step.ends else row[0] * self.past_end
        if self.target == "earlier-rewards":
            return self.goal(table, steps, at - 1) if at else 0.0
        if self.target == "nothing" or (step.ends and not self.past_end):
            return 0.0
        values = {
            "td-prediction": row[0],
            # At the end no action follows, so only a slip gets here, and `redraws` finds it.
            "sarsa": row[self.column(steps[min(at + 1, len(steps) - 1)])],
            "q-learning": row.max(),
            "expected-sarsa": (1 - EPSILON) * row.max() + EPSILON * row.mean(),
            "mean": row.mean(),
            "argmax": row.argmax(),
            "same-action": row[self.column(step)],
            "same-state": table[step.state].max(),
        }
        return float(values[self.target])

    def goal(self, table: Table, steps: list[Step], at: int) -> float:
        if self.target == "whole-episode":
            return replace(self, target="reinforce").goal(table, steps, 0)
        reward = steps[at].reward * (self.gamma if self.discounts_reward else 1)
        return reward + self.gamma * self.later(table, steps, at)

    def column(self, step: Step) -> int:
        return 0 if self.exercise.endswith("prediction") else step.action

    def change(self, row: Table, column: int, goal: float) -> Table:
        """What one step adds to its state's row."""
        taken = np.eye(len(row))[column]
        if self.exercise == "reinforce":
            policy = softmax(row)
            gradient = {
                "no-softmax-term": taken,
                "only-the-action-taken": taken * (1 - policy),
                "gradient-of-probability": policy[column] * (taken - policy),
            }.get(self.form, taken - policy)
            step = goal * gradient
        else:
            step = taken * (goal if self.form == "no-old-value" else goal - row[column])
        return np.asarray({"wrong-sign": -ALPHA, "no-step-size": 1}.get(self.form, ALPHA) * step)

    def after(self, table: Table, steps: list[Step]) -> Table:
        learned = table.copy()
        for at, step in enumerate(steps):
            goal = self.goal(table, steps, at) * (self.gamma**at if self.from_start else 1)
            learned[step.state] += self.change(table[step.state], self.column(step), goal)
        return learned

    def working(self, table: Table, steps: list[Step], at: int, column: int) -> str:
        """The right arithmetic for one cell of a step's row."""
        step, old = steps[at], number(table[steps[at].state, column])
        later = "" if step.ends else f" + {GAMMA} × {number(self.later(table, steps, at))}"
        if self.exercise != "reinforce":
            return f"{old} + {ALPHA} × ({step.reward:.4g}{later} - {old})"
        share = f"({int(column == step.action)} - {softmax(table[step.state])[column]:.4f})"
        weight = f" × {GAMMA}^{at}" if self.from_start else ""
        return f"{old} + {ALPHA}{weight} × ({step.reward:.4g}{later}) × {share}"


def right_updates(exercise: str) -> list[Update]:
    right = Update(exercise, target=exercise)
    return [right, replace(right, from_start=True)] if exercise == "reinforce" else [right]


def _slips(exercise: str) -> list[tuple[str, dict[str, object]]]:
    slips: list[tuple[str, dict[str, object]]] = [
        ("no-discount", {"gamma": 1.0}),
        (
            "no-bootstrap" if exercise in BOOTSTRAPPING else "reward-in-place-of-return",
            {"target": "nothing"},
        ),
        ("discounts-the-reward", {"discounts_reward": True}),
        ("wrong-sign", {"form": "wrong-sign"}),
        ("no-step-size", {"form": "no-step-size"}),
    ]
    if exercise == "reinforce":
        forms = ("no-softmax-term", "only-the-action-taken", "gradient-of-probability")
        slips += [(form, {"form": form}) for form in forms]
    else:
        slips += [
            ("bootstraps-past-end", {"past_end": True}),
            ("no-old-value", {"form": "no-old-value"}),
        ]
        slips += [("discounts-from-start", {"from_start": True})]
    if exercise in BOOTSTRAPPING:
        slips += [("bootstraps-from-same-state", {"target": "same-state"})]
    else:
        slips += [
            (f"return-of-{name}", {"target": name}) for name in ("whole-episode", "earlier-rewards")
        ]
    if exercise.endswith("prediction"):
        rivals = ["mc-prediction", "td-prediction"]
    else:
        rivals = [] if exercise == "reinforce" else [*BOOTSTRAPPING[1:], "mean", "same-action"]
        slips += [("argmax-in-place-of-max", {"target": "argmax"})] if rivals else []
    return slips + [(f"{name}-target", {"target": name}) for name in rivals if name != exercise]


def wrong_updates(exercise: str) -> Iterator[tuple[list[str], Update]]:
    """Each known slip, and then each pair of them, with their names."""
    for count in (1, 2):
        for slips in itertools.combinations(_slips(exercise), count):
            changes = {name: value for _, change in slips for name, value in change.items()}
            for right in right_updates(exercise) if len(changes) == count else []:
                yield [name for name, _ in slips], replace(right, **changes)  # type: ignore[arg-type]
