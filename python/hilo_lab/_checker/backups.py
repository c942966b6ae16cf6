"""The Bellman equations of a table of transitions, and the known ways to get them wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from hilo_lab._checker.batch import pick
from hilo_lab._checker.findings import Array, number
from hilo_lab._checker.games import in_play
from hilo_lab._text import Message, message

# Each mistake, with the number of its variants.
_SLIPS = {
    "bootstraps-past-end": 1,
    "no-bootstrap": 1,
    "discounts-the-reward": 1,
    "bootstraps-from-same-state": 2,
    "drops-last-reward": 1,
    "no-reward": 1,
    "ignores-probabilities": 2,
    "keeps-one-outcome": 4,
    "overwrites-outcomes": 1,
    "misplaced-bracket": 2,
    "keeps-one-action": 2,
    "misses-actions": 1,
    "sum-of-actions": 1,
}
_OF_MAX = [
    "mean-in-place-of-max",
    "takes-the-lowest",
    "argmax-in-place-of-max",
    "max-starts-at-zero",
]
_SLIPS_OF_BEST = dict.fromkeys(_OF_MAX, 1) | _SLIPS
_SLIPS_OF_POLICY = {"max-in-place-of-policy": 1, "ignores-the-policy": 2} | _SLIPS


class Model:
    """``env.P`` as arrays, by state, action and outcome."""

    def __init__(self, env: Any) -> None:
        self.table, self.states, self.actions = env.P, len(env.P), len(env.P[0])
        most = max(len(outcomes) for row in env.P.values() for outcomes in row.values())
        table = np.zeros((self.states, self.actions, most, 5))
        for state, action in np.ndindex(self.states, self.actions):
            for place, outcome in enumerate(env.P[state][action]):
                table[state, action, place] = *outcome, 1
        self.chance, following, self.reward, self.ends, self.listed = np.moveaxis(table, -1, 0)
        self.following, self.in_play = following.astype(int), in_play(env)
        self.scale = float(np.abs(self.reward).max())


@dataclass(frozen=True)
class Backup:
    """One way to work out a state's value. It takes the best action, unless it has a policy."""

    gamma: float
    policy: Array | None = field(default=None, compare=False)
    fault: str | None = None
    # Which of a fault's variants it is.
    variant: int = 0

    def q(self, model: Model, v: Array) -> Array:
        fault, chance, reward = self.fault, model.chance, model.reward
        later = v[:, None, None] if fault == "bootstraps-from-same-state" else v[model.following]
        past_end = (fault, self.variant) in (
            ("bootstraps-past-end", 0),
            ("bootstraps-from-same-state", 1),
        )
        later = self.gamma * later * (1 if past_end else 1 - model.ends)
        places, counts = np.arange(chance.shape[2]), model.listed.sum(axis=2, keepdims=True)
        if fault == "ignores-probabilities":
            chance = model.listed / (1 if self.variant else counts)
        elif fault == "keeps-one-outcome":
            chance = (places == (counts - 1) * (self.variant % 2)) * (
                chance if self.variant < 2 else 1
            )
        elif fault == "overwrites-outcomes":
            is_same = model.following[..., None] == model.following[..., None, :]
            chance = chance * ~(
                is_same & (places > places[:, None]) & (model.listed[..., None, :] > 0)
            ).any(axis=3)
        rewards = {
            "discounts-the-reward": lambda: self.gamma * reward,
            "drops-last-reward": lambda: reward * (1 - model.ends),
            "no-reward": lambda: 0 * reward,
        }.get(fault or "", lambda: reward)()
        if fault == "misplaced-bracket":
            parts = [chance * reward + model.listed * later, model.listed * reward + chance * later]
            return np.asarray(parts[self.variant].sum(axis=2))
        return np.asarray((chance * (rewards + later * (fault != "no-bootstrap"))).sum(axis=2))

    def __call__(self, model: Model, v: Array) -> Array:
        q, policy = self.q(model, v), self.policy
        weighted = q if policy is None else policy * q
        combine = np.max if policy is None else np.sum
        likeliest = q if policy is None else pick(q, policy.argmax(axis=1))
        ways: dict[str | None, Callable[[], Any]] = {
            "mean-in-place-of-max": lambda: q.mean(axis=1),
            "sum-of-actions": lambda: q.sum(axis=1),
            "takes-the-lowest": lambda: q.min(axis=1),
            "argmax-in-place-of-max": lambda: q.argmax(axis=1),
            "max-starts-at-zero": lambda: q.max(axis=1, initial=0),
            "max-in-place-of-policy": lambda: q.max(axis=1),
            "ignores-the-policy": lambda: likeliest if self.variant else q.mean(axis=1),
            "keeps-one-action": lambda: weighted[:, -self.variant],
            "misses-actions": lambda: combine(weighted[:, :-1], axis=1),
        }
        return np.asarray(ways[self.fault]() if self.fault in ways else combine(weighted, axis=1))

    def residuals(self, model: Model, v: Array) -> Array:
        """How far one more sweep would move each state in play."""
        return np.asarray(np.nan_to_num(np.abs(self(model, v) - v)[model.in_play], nan=np.inf))

    def arithmetic(self, model: Model, v: Array) -> list[Message]:
        """The equation of the state in which it is furthest from holding."""
        state = model.in_play[int(self.residuals(model, v).argmax())]
        q, wanted = self.q(model, v)[state], self(model, v)[state]
        if self.policy is None:
            working, action = f"max({', '.join(map(number, q))})", int(q.argmax())
        else:
            parts = zip(self.policy[state], q, strict=True)
            working = " + ".join(f"{share:.4g} × {number(it)}" for share, it in parts if share)
            action = int(self.policy[state].argmax())
        terms = []
        for chance, following, reward, ends in model.table[state][action]:
            later = "" if ends else f" + {self.gamma:g} × {number(v[following])}"
            terms.append(f"{chance:.4g} × ({reward:g}{later})")
        total = " + ".join([*terms[:4], *["…"] * (len(terms) > 4)])
        return [
            message("check-state", state=str(state)),
            message("check-expected", sum=f"v[{state}] = {working} = {wanted:.4f}"),
            message("check-one-action", action=action, sum=f"{total} = {q[action]:.4f}"),
            message("check-got", sum=f"v[{state}] = {v[state]:.4f}"),
        ]

    def sweeps(self, model: Model, in_place: bool) -> Iterator[Array]:
        v = np.zeros(model.states)
        while True:
            for states in model.in_play if in_place else [model.in_play]:
                v[states] = self(model, v)[states]
            yield v

    def slips(self) -> Iterator[Backup]:
        for fault, count in (_SLIPS_OF_BEST if self.policy is None else _SLIPS_OF_POLICY).items():
            yield from (replace(self, fault=fault, variant=variant) for variant in range(count))
