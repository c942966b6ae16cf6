"""Names the mistake in updates that follow no right rule, and shows one step's arithmetic."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from hilo_lab._checker import formula
from hilo_lab._checker.batch import WHOLE, Batch
from hilo_lab._checker.findings import Array, Fault, Finding, Task, Unsure, number
from hilo_lab._checker.rules import Rule, slips
from hilo_lab._checker.settings import has_role
from hilo_lab._checker.visits import described
from hilo_lab._text import Message, message


def arithmetic(batch: Batch, right: Rule, alpha: Array) -> list[Message]:
    """The first update that is clearly not the right one, beside that one."""
    wanted = batch.old + alpha * right.error(batch)
    gaps = np.nan_to_num(np.abs(wanted - batch.new))
    at = int((gaps >= min(0.01, gaps.max())).argmax())
    update, cell = batch.updates[at], batch.table.label(batch.updates[at].cell)
    rewards = batch.rewards[at, : min(right.steps, batch.left[at])]
    powers = ["", *(f"{number(right.gamma)}{f'^{lag}' * (lag > 1)} × " for lag in range(1, WHOLE))]
    values = [*rewards, *right.values_later(batch)[at : at + int(right.steps < batch.left[at])]]
    target = " + ".join(power + number(value) for power, value in zip(powers, values, strict=False))
    old, got = number(batch.old[at]), f"{cell} = {batch.new[at]:.4f}"
    working = f"{cell} = {old} + {alpha[at]:.4g} × ({target} - {old}) = {wanted[at]:.4f}"
    implied = batch.old[at] + (batch.new[at] - batch.old[at]) / alpha[at]
    return [
        described(update.episode.steps[batch.at[at]], int(batch.at[at])),
        message("check-expected", sum=working),
        message("check-got-as-if", sum=got, target=f"{implied:.4f}"),
    ]


def _branches(batch: Batch) -> Iterator[Batch]:
    """The updates of each line and table, apart from those that follow an episode's end."""
    keys = [(it.place, it.half, it.after == len(it.episode.steps)) for it in batch.updates]
    for key in sorted(dict.fromkeys(keys), key=lambda key: key[2]):
        if (mask := np.array([it == key for it in keys])).sum() >= 12:
            yield batch.only(mask)


def _step_sizes(batch: Batch, task: Task) -> list[Array]:
    """What the program's α may be at each update, the likeliest first."""
    numbers = {
        name: it for name, it in batch.numbers.items() if np.isfinite(it).all() and it.min() > 0
    }
    named = [
        it
        for name, it in reversed(numbers.items())
        if has_role(name[-1], "alpha") and it.max() <= 1
    ]
    varying = [it if it.max() <= 1 else 1 / it for it in numbers.values() if np.ptp(it)]
    given = [np.full(len(batch), task.given["alpha"])] if "alpha" in task.given else []
    return [
        *given,
        *named,
        np.ones(len(batch)),
        *varying[:12],
        *(1 / it.clip(1) for it in batch.visit_counts()),
    ]


def _by_slip(batch: Batch, rights: list[Rule], task: Task) -> Fault | None:
    for right in rights:
        for slip in slips(right, batch):
            is_relevant = task.algorithm or slip.fault != "sarsa-target"
            if is_relevant and batch.fits(error := slip.error(batch)):
                fault = Fault(
                    slip.fault or "",
                    *arithmetic(batch, right, batch.step_sizes(error)),
                    place=batch.updates[0].place,
                )
                fault.algorithm = right.algorithm
                return fault
    return None


def _may_be_sound(
    used: formula.Formula, alpha: Array, right: Rule, batch: Batch, task: Task
) -> bool:
    """Whether a formula could be a method that is not known here, or have its own rewards."""
    cell = formula.own_cell(batch)
    if task.given or not 0 < (size := -used.get(cell, 0)) * alpha.max() < 0.999:
        return False
    later = {name: it / size for name, it in used.items() if name not in (cell, "r", "1")}
    scale, total = used.get("r", 0) / size, sum(later.values())
    # A misplaced bracket also scales the reward, but by α or by γ.
    is_scaled = 0 < scale < 0.2 and not np.isclose(scale, [alpha[0], alpha[0] * size]).any()
    # A reward of the program's own may be a constant, such as a cost for each step.
    is_replaced = "1" in used and "r" not in used
    if not (is_scaled or is_replaced or np.isclose(scale, 1)) or min(later.values(), default=0) < 0:
        return False
    has_right_terms = used.keys() - {"1"} | {"r"} == formula.of_rule(right, batch).keys()
    has_own_rewards = (
        has_right_terms and right.steps == 1 and total <= 1 and ("1" in used or is_scaled)
    )
    is_expectation = later.keys() == {"max Q(s', ·)", "mean Q(s', ·)"} and np.isclose(
        total, right.gamma
    )
    return not task.algorithm or has_own_rewards or bool(is_expectation)


def _by_formula(batch: Batch, rights: list[Rule], task: Task) -> Finding:
    place, exploring = batch.updates[0].place, next((it for it in rights if it.epsilon), rights[0])
    if not np.isfinite(batch.new).all():
        return Fault("diverges", place=place)
    # A formula may depend on the number of steps that are left, or on how a tie is broken.
    is_tied = (batch.ahead(1) == batch.ahead(1).max(axis=1, keepdims=True)).sum(axis=1) > 1
    for part in [batch, batch.only(batch.left == 2 if rights[0].steps > 1 else ~is_tied)]:
        if len(part) and (found := formula.fitted(part, exploring, _step_sizes(part, task))):
            break
    else:
        alpha = _step_sizes(batch, task)[0]
        shown = arithmetic(batch, rights[0], alpha) if task.algorithm and alpha.max() < 1 else []
        return Unsure(message("unsure-no-formula"), *shown, place=place)
    used, alpha = found
    if (alpha == 1).all() and 0 < used.get("r", 0) < 1:
        used, alpha = {name: it / used["r"] for name, it in used.items()}, alpha * used["r"]

    def likeness(rule: Rule) -> float:
        return len(formula.of_rule(rule, part).keys() & used.keys()) - rule.steps / 2

    right = max(rights, key=likeness)
    shown = [
        message("check-formula-used", formula=formula.written(used, part, alpha[0])),
        message(
            "check-formula-wanted",
            formula=formula.written(formula.of_rule(right, part), part, alpha[0]),
        ),
        *arithmetic(part, right, alpha),
    ]
    if _may_be_sound(used, alpha, right, part, task):
        return Unsure(message("unsure-other-formula"), *shown, place=place)
    return Fault("wrong-values", *shown, place=place)


def explained(batch: Batch, rights: list[Rule], rivals: list[Rule], task: Task) -> Finding:
    """``rights`` are the rules that would do, and ``rivals`` those of other algorithms."""
    findings: list[Finding] = []
    for branch in _branches(batch):
        if any(branch.fits(rule.error(branch)) for rule in rights):
            continue
        rival = next((rule for rule in rivals if branch.fits(rule.error(branch))), None)
        if rival and branch.left.max() > 1:
            findings.append(other_algorithm(branch, rival, rights))
        else:
            findings.append(_by_slip(branch, rights, task) or _by_formula(branch, rights, task))
    if not findings:
        return _by_slip(batch, rights, task) or Unsure(message("unsure-branches"))
    first = min(findings, key=lambda it: it.rank)
    # A branch may have too few updates to show a step size that falls with each cell's visits.
    if first.rank == 2:
        return _by_slip(batch, rights, task) or first
    if first.name != "bootstraps-past-end" in (it.name for it in findings):
        first.details += (message("check-also", fault=message("fault-bootstraps-past-end")),)
    return first


def other_algorithm(batch: Batch, rival: Rule, rights: list[Rule]) -> Fault:
    right = replace(rights[0], gamma=rival.gamma)
    shown = arithmetic(batch, right, batch.step_sizes(rival.error(batch)))
    fault = Fault(f"{rival.algorithm}-target", *shown, place=batch.updates[0].place)
    fault.algorithm = rival.algorithm
    return fault
