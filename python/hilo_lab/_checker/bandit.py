"""Judges an ε-greedy bandit by the arms that it pulls and the values that it returns."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from hilo_lab._checker.choices import is_off
from hilo_lab._checker.findings import Array, Fault, Passed, number
from hilo_lab._text import message, say

ARMS, EPSILON = 4, 0.25
# The steps of a run that is short enough to show, and of one that is long enough to count.
FEW, MANY = 12, 4_000


class Play:
    """One run of an answer."""

    def __init__(
        self, call: Callable[[dict[str, Any]], Array], seed: int, steps: int, epsilon: float
    ) -> None:
        rng, pulls = np.random.default_rng([seed, 2]), list[tuple[int, float]]()

        def pull(action: Any) -> float:
            if np.size(action) != 1 or (arm := np.asarray(action).item()) not in range(ARMS):
                raise ValueError(say("python-action-outside", action=action, last=ARMS - 1))
            # The best arm changes time and again, so that a choice from old values shows.
            mean = 1.0 if arm == len(pulls).bit_length() % ARMS else -0.6
            pulls.append((int(arm), round(mean + rng.uniform(-0.5, 0.5), 2)))
            return pulls[-1][1]

        own = np.random.default_rng([seed, 1])
        self.q = call(
            {"pull": pull, "actions": ARMS, "steps": steps, "epsilon": epsilon, "rng": own}
        )
        # An answer may begin by trying each arm once.
        if len(pulls) not in (steps, steps + ARMS):
            raise Fault("wrong-steps", message("check-episodes", played=len(pulls), wanted=steps))
        if self.q.size != ARMS:
            raise Fault("wrong-size", message("check-size", got=self.q.size, wanted=ARMS))
        self.arms, self.rewards = map(np.array, zip(*pulls, strict=True))
        taken = np.eye(ARMS)[self.arms]
        counts, sums = (np.cumsum(it, axis=0) - it for it in (taken, taken * self.rewards[:, None]))
        # Each arm's mean before each step. A step that tries a new arm may be greedy or not.
        self.means = np.where(counts > 0, sums / counts.clip(1), np.nan)
        self.is_clear = counts[np.arange(len(pulls)), self.arms] > 0

    def strays(self, values: Array) -> Array:
        """For each clear step, whether another arm that has been tried had a higher value."""
        own = values[np.arange(len(values)), self.arms]
        return np.asarray((values > own[:, None] + 1e-6).any(axis=1)[self.is_clear])


def _slips(play: Play, arm: int) -> Iterator[tuple[str, float]]:
    """The value that each known mistake gives an arm, if it starts from 0."""
    steps = np.flatnonzero(play.arms == arm)
    rewards, counts = play.rewards[steps], np.arange(1, len(steps) + 1)

    def moved(sizes: Any, sign: int = 1) -> float:
        value = 0.0
        for reward, size in zip(rewards, np.broadcast_to(sizes, len(steps)), strict=True):
            value += sign * size * (reward - value)
        return value

    yield "learns-nothing", 0
    yield "last-reward-as-value", rewards[-1]
    yield "sum-in-place-of-mean", rewards.sum()
    yield "wrong-divisor", rewards.sum() / len(play.arms)
    for divisors in (counts + 1, (counts - 1).clip(1), steps + 1, steps.clip(1), len(play.arms)):
        yield "wrong-divisor", moved(1 / divisors)
    yield "no-old-value", (rewards / counts).sum()
    yield "wrong-sign", moved(1 / counts, -1)
    yield from (("fixed-step-size", moved(it)) for it in (0.01, 0.05, 0.1, 0.2, 0.5, EPSILON))


def _check_values(play: Play) -> None:
    tried = np.unique(play.arms).tolist()
    paid = {arm: play.rewards[play.arms == arm] for arm in tried}
    if wrong := [arm for arm in tried if not np.isclose(play.q[arm], paid[arm].mean(), atol=1e-4)]:
        ways = zip(*(_slips(play, arm) for arm in tried), strict=True)
        fitting = (it[0][0] for it in ways if np.allclose([v for _, v in it], play.q[tried]))
        fault = "integer-table" if play.q.dtype.kind == "i" else next(fitting, "wrong-values")
        rewards = paid[arm := min(wrong, key=lambda it: len(paid[it]))]
        total = " + ".join(map(number, rewards)) if len(rewards) <= FEW else number(rewards.sum())
        raise Fault(
            fault,
            message(
                "check-expected",
                sum=f"q[{arm}] = ({total}) / {len(rewards)} = {rewards.mean():.4f}",
            ),
            message("check-got", sum=f"q[{arm}] = {play.q[arm]:.4f}"),
        )


def _follows(strays: Array, epsilon: float) -> bool:
    """Some books explore only among the other arms."""
    shares = (epsilon * (1 - 1 / ARMS), epsilon)
    return any(not is_off(strays, np.full(len(strays), it)) for it in shares)


def _check_choices(play: Play, greedy_play: Play) -> list[str]:
    strays, due = play.strays(play.means), f"{EPSILON * (1 - 1 / ARMS):.0%}"
    got = f"{strays.mean():.0%}"
    share = message(
        "check-share-not-greedy", got=got, wanted=due, epsilon=str(EPSILON), actions=ARMS
    )
    unasked = greedy_play.strays(greedy_play.means).mean()
    if not strays.any():
        raise Fault("no-exploration", share)
    if strays.mean() > 0.6 and _follows(play.strays(-play.means), EPSILON):
        raise Fault("takes-the-lowest")
    if strays.mean() > 0.45 and unasked > 0.6:
        is_random = not is_off(strays, np.full(len(strays), 1 - 1 / ARMS))
        raise Fault("never-greedy" if is_random else "inverted-exploration", share)
    if (
        untried := {*range(ARMS)}
        - {*play.arms[play.is_clear][strays].tolist()}
        - {*play.arms[-200:].tolist()}
    ):
        raise Fault("explores-some-actions", message("check-untried", action=min(untried)))
    if unasked > 0.01 and strays.mean() < 0.45:
        raise Fault("fixed-epsilon", message("check-share-without-epsilon", got=f"{unasked:.0%}"))
    if _follows(strays, EPSILON):
        return []
    if strays.mean() < EPSILON and strays[-MANY // 4 :].mean() < 0.6 * strays[: MANY // 4].mean():
        return ["epsilon-decays"]
    raise Fault("wrong-exploration", share)


def judged(call: Callable[[dict[str, Any]], Array], seed: int) -> Passed:
    _check_values(Play(call, seed, FEW, EPSILON))
    _check_values(play := Play(call, seed, MANY, EPSILON))
    remarks = _check_choices(play, Play(call, seed, MANY // 4, 0.0))
    found = [message("check-means", count=MANY), message("check-epsilon", epsilon=str(EPSILON))]
    return Passed("bandit", found[: 2 - len(remarks)], remarks)
