"""Judges an answer that works out one formula: a linear update, or a batch of DQN's targets."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hilo_lab._checker.findings import Array, Fault, Passed, number
from hilo_lab._text import message

Arguments = dict[str, Any]
# The right result comes first, under None, and then that of each known mistake.
Results = Iterator[tuple[str | None, Array]]
CASES = 20


def _linear_case(rng: np.random.Generator, at: int) -> Arguments:
    w, x = rng.uniform(0.2, 2, (2, 3 + at % 4)).round(1) * rng.choice([-1, 1], (2, 3 + at % 4))
    return {"w": w, "x": x, "target": float(rng.integers(10, 16)), "alpha": (0.35, 0.02)[at % 2]}


def _linear_results(w: Array, x: Array, target: float, alpha: float) -> Results:
    error, in_turn = target - w @ x, w.copy()
    for at, feature in enumerate(x):
        in_turn[at] += alpha * (target - in_turn @ x) * feature
    yield None, w + alpha * error * x
    yield "unchanged-weights", w
    yield "wrong-sign", w - alpha * error * x
    yield "no-step-size", w + error * x
    yield "doubled-step", w + 2 * alpha * error * x
    yield from (("no-target", w + sign * alpha * (w @ x) * x) for sign in (1, -1))
    yield "no-old-value", w + alpha * target * x
    yield from (("no-features", w + alpha * error * it) for it in (1, w))
    yield "no-dot-product", w + alpha * (target - w * x) * x
    yield "step-alone", alpha * error * x
    yield "estimate-moves", in_turn


def _linear_working(at: int, w: Array, x: Array, target: float, alpha: float) -> str:
    error = f"{number(target)} - {number(float(w @ x))}"
    return f"w[{at}] = {number(w[at])} + {alpha} × ({error}) × {number(x[at])}"


def _dqn_case(rng: np.random.Generator, at: int) -> Arguments:
    # The first batch is square, so that a maximum along the wrong axis gives numbers.
    size = 4 + at % 4
    next_q = rng.uniform(0.5, 3, (size, 4)).round(2) * np.resize([1, -1], size)[:, None]
    return {
        "rewards": rng.uniform(0.5, 2, size).round(1),
        "next_q": next_q,
        "terminated": rng.random(size) < 0.4 if at else np.arange(size) == 2,
        "gamma": (0.83, 0.5)[at % 2],
    }


def _dqn_results(rewards: Array, next_q: Array, terminated: Array, gamma: float) -> Results:
    best, goes_on = next_q.max(axis=1), ~terminated
    yield None, rewards + gamma * best * goes_on
    yield "bootstraps-past-end", rewards + gamma * best
    yield "inverted-ends", rewards + gamma * best * terminated
    yield "drops-last-reward", (rewards + gamma * best) * goes_on
    yield "no-bootstrap", rewards
    yield "no-reward", gamma * best * goes_on
    yield "no-discount", rewards + best * goes_on
    yield "discounts-the-reward", gamma * (rewards + best * goes_on)
    yield from (("fixed-gamma", rewards + it * best * goes_on) for it in (0.9, 0.95, 0.99))
    for fault, later in [
        ("argmax-in-place-of-max", next_q.argmax(axis=1)),
        ("mean-target", next_q.mean(axis=1)),
        ("lowest-target", next_q.min(axis=1)),
        ("max-starts-at-zero", best.clip(0)),
        ("wrong-axis", next_q.max()),
        ("wrong-axis", np.resize(next_q.max(axis=0), len(best))),
    ]:
        yield fault, rewards + gamma * later * goes_on


def _dqn_working(at: int, rewards: Array, next_q: Array, terminated: Array, gamma: float) -> str:
    later = "0" if terminated[at] else f"max({', '.join(f'{it:g}' for it in next_q[at])})"
    return f"targets[{at}] = {number(rewards[at])} + {gamma} × {later}"


# For each exercise: how to draw its arguments, its results, and the working of one entry.
FORMULAS: dict[str, tuple[Any, Callable[..., Results], Callable[..., str]]] = {
    "linear-update": (_linear_case, _linear_results, _linear_working),
    "dqn-targets": (_dqn_case, _dqn_results, _dqn_working),
}


def judged(call: Callable[[Arguments], Array], exercise: str, seed: int) -> Passed:
    (case, results, working), rng = FORMULAS[exercise], np.random.default_rng(seed)
    for given in (case(rng, at) for at in range(CASES)):
        got, ((_, right), *slips) = call(given), results(**given)
        if got.size != right.size:
            raise Fault("wrong-size", message("check-size", got=got.size, wanted=right.size))
        if (is_off := ~np.isclose(got, right, atol=1e-5)).any():
            at = int(is_off.argmax())
            shown = "; ".join(f"{name} = {np.asarray(it).tolist()}" for name, it in given.items())
            raise Fault(
                next((name for name, it in slips if name and np.allclose(got, it)), "wrong-values"),
                message("check-given", arguments=shown),
                message("check-expected", sum=f"{working(at, **given)} = {right[at]:.4f}"),
                message("check-got", sum=f"{got[at]:.4f}"),
            )
    return Passed(exercise, [message("check-cases", count=CASES)])
