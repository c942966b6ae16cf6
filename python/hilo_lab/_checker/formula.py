"""Finds the formula that a program really uses, where it is linear in the usual terms."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from hilo_lab._checker.batch import WHOLE, Batch, pick
from hilo_lab._checker.findings import Array
from hilo_lab._checker.rules import LATER, Next, Rule

# The factor on each term, by the term as it is written.
Formula = dict[str, float]
MOST_SHOWN = 6


def own_cell(batch: Batch) -> str:
    return "V(s)" if batch.table.width == 1 else "Q(s, a)"


def _value(batch: Batch, lag: int) -> str:
    mark = "'" if lag == 1 else f"[t+{lag}]"
    return f"V(s{mark})" if batch.table.width == 1 else f"Q(s{mark}, a{mark})"


def _terms(batch: Batch, rule: Rule) -> Iterator[tuple[str, Array]]:
    """The usual ones come first, and are kept in preference to the others."""
    row, other, here = batch.ahead(1), batch.ahead(1, of_other=True), batch.ahead(0)
    ahead = Next(row, other, batch.columns[:, 1], rule.epsilons(batch), batch)
    yield own_cell(batch), batch.old
    yield "r", batch.rewards[:, 0]
    if batch.table.width > 1:
        yield "max Q(s', ·)", ahead.best
    for lag in range(1, WHOLE - 1):
        yield _value(batch, lag), pick(batch.ahead(lag), batch.columns[:, lag]) * (lag < batch.left)
        yield f"r[t+{lag}]", batch.rewards[:, lag]
    if batch.table.halves == 2:
        yield "Q₂(s', argmax Q(s', ·))", pick(other, row.argmax(axis=1))
        yield "Q(s', argmax Q₂(s', ·))", pick(row, other.argmax(axis=1))
        yield "Q₂(s', argmax Q(s, ·))", pick(other, here.argmax(axis=1))
        yield "Q₂(s', argmax (Q + Q₂)(s', ·))", pick(other, (row + other).argmax(axis=1))
        yield "max Q₂(s', ·)", other.max(axis=1)
        yield "Q₂(s, a)", pick(batch.ahead(0, of_other=True), batch.columns[:, 0])
        yield "Q₂(s', a)", pick(other, batch.columns[:, 0])
    if batch.table.width > 1:
        yield "mean Q(s', ·)", LATER["mean"](ahead)
        yield "ε max Q(s', ·)", ahead.epsilon * ahead.best
        yield "ε mean Q(s', ·)", ahead.epsilon * LATER["mean"](ahead)
        yield "Q(s', a)", LATER["same action"](ahead)
        yield "Q(s', argmax Q(s, ·))", pick(row, here.argmax(axis=1))
        yield "ε Q(s', argmax Q(s, ·))", ahead.epsilon * pick(row, here.argmax(axis=1))
        yield "ε Q(s', a)", ahead.epsilon * LATER["same action"](ahead)
        yield "max Q(s, ·)", here.max(axis=1)
        yield "mean Q(s, ·)", here.mean(axis=1)
        yield "ε max Q(s, ·)", ahead.epsilon * here.max(axis=1)
        yield "ε mean Q(s, ·)", ahead.epsilon * here.mean(axis=1)
        yield "Q(s, a')", LATER["same row, next action"](ahead)
        yield "min Q(s', ·)", LATER["lowest"](ahead)
        yield from ((f"Q(s', {action})", row[:, action]) for action in range(batch.table.width))
        yield from (
            (f"Q(s[t+{lag}], a)", pick(batch.ahead(lag), batch.columns[:, 0]) * (lag < batch.left))
            for lag in range(2, 7)
        )
    yield "max Q", batch.own.max(axis=(1, 2))
    yield "r[t-1]", batch.earlier[:, 0]
    yield "(r[0] + … + r[t-1])", batch.earlier.sum(axis=1)
    yield "1", np.ones(len(batch))


def _exact(terms: dict[str, Array], change: Array) -> Formula | None:
    columns = np.column_stack([*terms.values()])
    factors = np.linalg.lstsq(columns, change, rcond=None)[0]
    is_exact = np.abs(columns @ factors - change).max() <= 3e-6 * (1 + np.abs(columns).max())
    return dict(zip(terms, factors.tolist(), strict=True)) if is_exact else None


def fitted(batch: Batch, rule: Rule, step_sizes: list[Array]) -> tuple[Formula, Array] | None:
    """The shortest formula that gives every change, when it is times one of these step sizes."""
    terms = {name: it for name, it in _terms(batch, rule) if np.isfinite(it).all() and it.any()}
    if len(batch) < len(terms) + 10 or not np.isfinite(batch.new).all():
        return None
    for alpha in step_sizes:
        scaled, change = {name: it * alpha for name, it in terms.items()}, batch.new - batch.old
        if formula := _exact(scaled, change):
            for name in reversed(terms):
                fewer = {other: scaled[other] for other in formula if other != name}
                formula = (fewer and _exact(fewer, change)) or formula
            return formula, alpha
    return None


def of_rule(rule: Rule, batch: Batch) -> Formula:
    """The formula of a right rule."""
    formula = {own_cell(batch): -1.0, "r": 1.0}
    formula |= {
        f"r[t+{lag}]": rule.gamma**lag for lag in range(1, min(rule.steps, batch.left.max()))
    }
    later = {
        "best": "max Q(s', ·)",
        "double": "Q₂(s', argmax Q(s', ·))",
        "taken": _value(batch, rule.steps),
    }
    if rule.steps < WHOLE and (rule.steps < batch.left).any():
        formula[later.get(rule.later, "Σ π(b | s') Q(s', b)")] = rule.gamma**rule.steps
    return formula


def written(formula: Formula, batch: Batch, alpha: float) -> str:
    """As ``Q(s, a) ← Q(s, a) + 0.1 × (r + 0.9 max Q(s', ·) - Q(s, a))``."""
    cell, parts = own_cell(batch), []
    for name in sorted(formula, key=lambda name: (name == cell, not name.startswith("r"))):
        factor = f"{abs(formula[name]):.4g}"
        term = factor if name == "1" else name if factor == "1" else f"{factor} {name}"
        parts.append(f"{'-' if formula[name] < 0 else '+'} {term}")
    if len(parts) > MOST_SHOWN:
        parts[MOST_SHOWN - 3 : -2] = ["+ …"]
    return f"{cell} ← {cell} + {alpha:.4g} × ({' '.join(parts).removeprefix('+ ')})"
