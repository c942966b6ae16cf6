"""Finds the values and the policies that a planner ends with, and its loops over outcomes."""

from __future__ import annotations

import ast
import linecache
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from hilo_lab._checker.backups import Model
from hilo_lab._checker.findings import Array, Place
from hilo_lab._checker.scope import Scope, nodes_in_file
from hilo_lab._checker.snapshots import cells, copied

# It stands in place of a variable's name.
RETURNED = ""
_VALUES = re.compile(r"$|(new_?|opt\w*_?|state_?)?[vu]($|_|al|\d)", re.I)
_POLICY = re.compile(r"$|pi|.*(pol|π|action)", re.I)
_OUTDATED = re.compile(r"old|init|prev", re.I)


def _by_state(thing: Any, model: Model) -> Array | None:
    """A table with a number or a row for each state, in whatever form it is."""
    found, shape = dict(cells(copied(thing))), (model.states, model.actions)
    fits = (all(at in range(n) for at, n in zip(key, shape, strict=False)) for key in found)
    if isinstance(thing, dict) and {*map(len, found)} in ({1}, {2}) and all(fits):
        table = np.zeros(shape[: len(max(found))])
        for key, value in found.items():
            table[key] = value
        return table if 2 * len({key[0] for key in found}) > len(model.in_play) else None
    values = np.array([*found.values()])
    if len(values) != model.states * model.actions:
        return values if len(values) == model.states else None
    has_action_last = [*found][-1][-1] == model.actions - 1
    return values.reshape(shape) if has_action_last else values.reshape(shape[::-1]).T


def _as_policy(table: Array, model: Model) -> Array | None:
    rows = table[model.in_play]
    if table.ndim == 1:
        chances: Array = 1.0 * (table[:, None] == range(model.actions))
        return chances if np.isin(rows, range(model.actions)).all() else None
    return table if rows.min() >= 0 and np.allclose(rows.sum(axis=1), 1, atol=1e-3) else None


class Plan:
    """Names only rank the tables, and say which of them are sure enough to be failed."""

    def __init__(self, variables: list[tuple[str, Any]], model: Model) -> None:
        self.policies: list[Array] = []
        self.unnamed_policies: list[Array] = []
        ranked = []
        for name, thing in variables:
            if (table := _by_state(thing, model)) is None:
                continue
            policy, is_outdated = _as_policy(table, model), bool(_OUTDATED.search(name))
            if policy is not None:
                is_named = _POLICY.match(name) and not is_outdated
                (self.policies if is_named else self.unnamed_policies).append(policy)
            is_named_values = table.ndim == 1 and bool(_VALUES.match(name))
            if policy is None or (is_named_values and (name or not table.any())):
                values = table if table.ndim == 1 else table.max(axis=1)
                is_blank = not values[model.in_play].any()
                ranked.append(((table.ndim, is_blank, not is_named_values, is_outdated), values))
        ranked.sort(key=lambda it: it[0])
        self.values = [values for _, values in ranked]
        self.has_named_values = any(not rank[2] for rank, _ in ranked)


class Loop(NamedTuple):
    """A loop over an action's outcomes, as its source shows it."""

    place: Place
    heeds_ends: bool
    has_own_rewards: bool


def _loop(file: str, node: ast.AST, parts: list[ast.expr]) -> Loop:
    reward, ends = (getattr(part, "id", "") for part in parts[2:])
    names = [it for it in ast.walk(node) if isinstance(it, ast.Name) and it not in parts]
    uses = [it for it in names if it.id == reward]
    is_changed = not uses or any(isinstance(it.ctx, ast.Store) for it in uses)
    place = Place(file, min(it.lineno for it in uses or parts))
    return Loop(place, any(it.id == ends for it in names), is_changed)


def loops_in(scope: Scope) -> Iterator[Loop]:
    """In the order in which their functions were first called."""
    for code in scope.frames:
        lines = {line for *_, line in code.co_lines()}
        for node in (it for it in nodes_in_file(code) if not isinstance(it, ast.comprehension)):
            for loop in getattr(node, "generators", [node]):
                parts = getattr(getattr(loop, "target", None), "elts", [])
                if len(parts) == 4 and parts[0].lineno in lines:
                    yield _loop(code.co_filename, node, parts)


def likeliest_planners(scope: Scope) -> list[str]:
    """Policy iteration and value iteration end alike, so only a program's words tell them apart."""
    text = "".join(line for code in scope.frames for line in linecache.getlines(code.co_filename))
    if re.search(r"def value.?iter", text, re.I):
        return ["value-iteration"]
    if re.search(r"policy.?(iter|improve)|stable", text, re.I):
        return ["policy-iteration"]
    if re.search(r"policy.?eval|eval\w*.?policy", text, re.I):
        return ["policy-evaluation", "value-iteration"]
    return ["value-iteration", "policy-evaluation"]
