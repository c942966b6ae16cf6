"""Grades any policy: an agent, a function, or an array of Q values."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._agent import Agent, load
from hilo_lab._bridge import StrPath, warn, watched
from hilo_lab._results import Grade
from hilo_lab._rules import Rules, RulesLike, resolve

# From observations, their masks and how many to ask about at a time.
Chances = Callable[[NDArray[Any], NDArray[np.int8], int], NDArray[np.float64]]


def evaluate(
    policy: Agent | StrPath | Callable[..., ArrayLike] | ArrayLike,
    rules: RulesLike = None,
    *,
    observe: str | None = None,
    masked: bool = False,
    epsilon: float = 0.0,
    simulate: int | None = None,
    seed: int = 0,
    memory: int | None = None,
    **changes: Any,
) -> Grade:
    """The exact expected profit of a policy, beside chance and perfect play.

    ``policy`` is one of:

    - an `Agent` or its file, played greedily; its own rules are the default;
    - a function from a batch of observations, as `HiLoEnv` gives them for ``observe``, to an
      action or a row of action probabilities for each. With ``masked=True`` it also gets the
      action masks. An action that is not allowed means what it means in the environment. It is
      asked again in other orders and batches, and refused if its answers change;
    - an array of Q values, shaped like `Agent.q`: the action, then each part of the observation.
      It is played greedily among the allowed actions.

    ``epsilon`` grades the policy as it plays when it explores, and ``simulate`` also plays so many
    episodes for the risk. With a bankroll, a streak too large to solve, or ``features`` that show
    a streak's pot, the value is simulated and ``exact`` is False.

    >>> grade = evaluate(lambda obs: (obs[:, 0] < 7).astype(int), "even", observe="counts")
    >>> round(grade.agent.per_episode, 3)
    25.846
    """
    options = json.dumps([str(epsilon), None if simulate is None else str(simulate), str(seed)])
    if isinstance(policy, str | os.PathLike):
        policy = load(policy)
    if masked and not callable(policy):
        warn(["masked has no effect on an agent or a Q array, which always keep to the mask."])
    if isinstance(policy, Agent):
        if observe not in (None, policy.settings["observe"]):
            raise ValueError(f"the agent observes {policy.settings['observe']}. Leave observe out.")
        game = resolve(policy.rules if rules is None else rules, changes)
        with watched(memory=memory) as work:
            return Grade._parse(policy._native.grade(game._native, options, work))

    game = resolve(rules, changes)
    if callable(policy):
        observer = _native.Observer(game._native, observe or "remaining")
        chances = _of_function(policy, masked)
    else:
        observer, chances = _of_q_array(policy, game, observe)
    with watched(memory=memory) as work:
        return Grade._parse(
            _native.grade_function(chances, not callable(policy), observer, options, work)
        )


def _of_function(function: Callable[..., ArrayLike], masked: bool) -> Chances:
    def chances(seen: NDArray[Any], masks: NDArray[np.int8], size: int) -> NDArray[np.float64]:
        allowed, actions = masks.astype(bool), masks.shape[1]
        answers = []
        for start in range(0, len(masks), size):
            batch = (seen[start : start + size], allowed[start : start + size])
            answers.append(_shaped(function(*batch[: 1 + masked]), len(batch[1]), actions))
        if len({answer.shape[1] for answer in answers}) > 1:
            return np.concatenate([_as_chances(answer, actions) for answer in answers])
        return _as_chances(np.concatenate(answers), actions)

    return chances


def _as_numbers(value: Any, what: str) -> NDArray[np.float64]:
    try:
        numbers = np.asarray(value, dtype=np.float64)
    except (TypeError, ValueError) as cause:
        raise TypeError(f"{what} is a {type(value).__name__}, not an array of numbers.") from cause
    if np.isnan(numbers).any():
        raise ValueError(f"{what} has NaN or None in it. Give a number everywhere.")
    return numbers


def _shaped(answer: Any, count: int, actions: int) -> NDArray[np.float64]:
    """A copy of the answer, with one column for an action or one for each probability."""
    if isinstance(answer, tuple) and len(answer) == 2 and answer[1] is None:
        raise TypeError("the policy returned (actions, None). Take [0] of what predict() gives.")
    numbers = _as_numbers(answer, "the policy's answer")
    if numbers.shape not in ((count,), (count, 1), (count, actions)):
        raise ValueError(
            f"the policy returned shape {numbers.shape} for {count} observations. "
            f"Return actions of shape ({count},) or probabilities of shape ({count}, {actions})."
        )
    return numbers.reshape(count, -1).copy()


def _as_chances(numbers: NDArray[np.float64], actions: int) -> NDArray[np.float64]:
    if numbers.shape[1] == 1:
        is_action = np.isin(numbers, np.arange(actions))
        if not is_action.all():
            raise ValueError(
                f"the policy returned the action {numbers[~is_action][0]:g}. "
                f"Return whole numbers from 0 to {actions - 1}."
            )
        return np.asarray(np.eye(actions)[numbers.astype(int).ravel()])
    totals = numbers.sum(axis=1, keepdims=True)
    if (numbers < 0).any() or not np.allclose(totals, 1, atol=1e-4):
        raise ValueError(
            "the policy's probabilities must be 0 or more and add up to 1 in each row. "
            "For Q values, return their argmax."
        )
    return np.asarray(numbers / totals)


def _of_q_array(array: Any, rules: Rules, observe: str | None) -> tuple[_native.Observer, Chances]:
    """Without ``observe``, the array's shape says which observation it is for."""
    if observe == "features":
        raise ValueError("a Q array cannot observe features. Wrap the network in a function.")
    q, actions, shapes = _as_numbers(array, "the Q array"), len(rules.actions), []
    for name in [observe] if observe else ["card", "remaining", "counts"]:
        observer = _native.Observer(rules._native, name)
        sizes = [size for _, size in observer.parts()]
        shapes.append((actions, *sizes))
        if q.shape == shapes[-1]:
            return observer, _greedy(q.reshape(actions, -1), sizes, None)
        if name == "counts" and q.ndim == 2:
            listed = np.ravel_multi_index(tuple(observer.open_observations()[0].T), sizes)
            shapes.append((actions, len(listed)))
            if q.shape == shapes[-1]:
                return observer, _greedy(q, sizes, listed)
    raise ValueError(
        f"the Q array has shape {q.shape}. Put the action first and then the observation's parts: "
        f"{' or '.join(map(str, shapes))}."
    )


def _greedy(q: NDArray[np.float64], sizes: list[int], listed: Any) -> Chances:
    """``q`` has a column for each observation, or for each of those that are ``listed``."""

    def chances(observations: NDArray[Any], masks: NDArray[np.int8], _: int) -> NDArray[np.float64]:
        columns = np.ravel_multi_index(tuple(observations.reshape(len(masks), -1).T), sizes)
        values = q[:, columns if listed is None else np.searchsorted(listed, columns)].T
        highest = np.where(masks, values, -np.inf).max(axis=1, keepdims=True)
        is_best = (values == highest) & (masks == 1)
        return np.asarray(is_best / is_best.sum(axis=1, keepdims=True))

    return chances
