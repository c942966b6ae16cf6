"""The return of each step of an episode, and the known ways to get it wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import accumulate

from hilo_lab._checker.watcher import Episode

Rewards = list[float]


def _right(rewards: Rewards, gamma: float) -> Rewards:
    return _earlier(rewards[::-1], gamma)[::-1]


def _earlier(rewards: Rewards, gamma: float) -> Rewards:
    return [*accumulate(rewards, lambda total, reward: reward + gamma * total)]


def _faded(values: Rewards, gamma: float) -> Rewards:
    return [gamma**at * value for at, value in enumerate(values)]


# The fault's name, which is None for the right way, and the returns from rewards and γ.
WAYS: list[tuple[str | None, Callable[[Rewards, float], Rewards]]] = [
    (None, _right),
    ("reward-in-place-of-return", lambda r, g: r),
    ("discounts-the-reward", lambda r, g: [g * it for it in _right(r, g)]),
    ("discounts-the-reward", lambda r, g: [g * it for it in _right(r, 1)]),
    ("discounts-from-start", lambda r, g: _faded(_right(r, g), g)),
    ("discounts-from-end", lambda r, g: [*accumulate(_faded(r[::-1], g))][::-1]),
    ("discounts-from-end", lambda r, g: [_earlier(r[at:], g)[-1] for at in range(len(r))]),
    ("return-of-whole-episode", lambda r, g: _right(r, g)[:1] * len(r)),
    ("return-of-whole-episode", lambda r, g: _earlier(r, g)[-1:] * len(r)),
    ("return-of-earlier-rewards", _earlier),
    ("return-of-earlier-rewards", lambda r, g: [*accumulate(_faded(r, g))]),
    ("returns-in-reverse", lambda r, g: _right(r, g)[::-1]),
    ("returns-in-reverse", lambda r, g: _right(r[::-1], g)),
    ("return-of-another-step", lambda r, g: [*_right(r, g)[1:], 0]),
    ("return-of-another-step", lambda r, g: _right([0, *r[:-1]], g)),
    ("last-reward-alone", lambda r, g: r[-1:] * len(r)),
    ("last-reward-alone", lambda r, g: _right(r[-1:] * len(r), g)),
    ("return-carried-over", _right),
]


def returns_of(episodes: Iterable[Episode], way: int, gamma: float) -> dict[Episode, Rewards]:
    """``way`` is a place in `WAYS`."""
    (fault, work_out), found, carried = WAYS[way], {}, 0.0
    for episode in episodes:
        rewards = [step.reward for step in episode.steps]
        rewards[-1] += gamma * carried
        found[episode] = work_out(rewards, gamma)
        carried = found[episode][0] if fault == "return-carried-over" else 0.0
    return found


def ways_to_try(gammas: list[float]) -> list[tuple[int, float]]:
    """The right way with each γ, and then each wrong one with the likeliest."""
    return [(way, it) for way in range(len(WAYS)) for it in gammas[: 3 if way else None]]
