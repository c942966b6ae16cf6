"""Turns each kind of policy that a user may give into checked action probabilities."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab._text import Message, message, say

# Takes observations, their action masks and a batch size, and returns action probabilities.
Chances = Callable[[NDArray[Any], NDArray[np.int8], int], NDArray[np.float64]]


@runtime_checkable
class PolicyWithMemory(Protocol):
    """Plays ``n`` games side by side. Its answers for games that are over are ignored."""

    def reset(self, n: int, /) -> object:
        """Forgets everything, to start ``n`` new games."""

    def act(self, observations: Any, /) -> ArrayLike:
        """An action, or a row of probabilities, for each game."""


def name_of(thing: object) -> str:
    return str(getattr(thing, "__name__", type(thing).__name__))


class Remembering:
    """Calls a policy with memory, and adds the hand and the episodes to any error."""

    def __init__(self, policy: PolicyWithMemory, masked: bool) -> None:
        self._policy, self._masked = policy, masked
        self._episodes, self._hand = range(1, 1), 0

    def _place(self, method: str) -> str:
        first, last = self._episodes[0], self._episodes[-1]
        name = f"{name_of(self._policy)}.{method}"
        return say(
            "python-policy-place", method=name, hand=self._hand or None, first=first, last=last
        )

    def _call(self, method: str, *arguments: Any) -> Any:
        try:
            return getattr(self._policy, method)(*arguments)
        except Exception as cause:
            raise RuntimeError(
                say("python-policy-raised", place=self._place(method), cause=repr(cause))
            ) from cause

    def reset(self, games: int) -> None:
        self._episodes, self._hand = range(self._episodes.stop, self._episodes.stop + games), 0
        self._call("reset", games)

    def chances(
        self, seen: NDArray[Any], masks: NDArray[np.int8], is_over: NDArray[np.bool_]
    ) -> NDArray[np.float64]:
        self._hand += 1
        answer = self._call("act", *(seen, masks.astype(bool))[: 1 + self._masked])
        chances = np.zeros(masks.shape)
        try:
            shaped = _shaped(answer, *masks.shape)
            chances[~is_over] = _as_chances(shaped[~is_over], masks.shape[1])
        except (TypeError, ValueError) as fault:
            raise type(fault)(say("within", place=self._place("act"), cause=fault)) from None
        return chances


def of_function(function: Callable[..., ArrayLike], masked: bool) -> Chances:
    def answer(*batch: NDArray[Any]) -> NDArray[np.float64]:
        try:
            return _shaped(function(*batch[: 1 + masked]), *batch[1].shape)
        except Exception as cause:
            if _takes_one_at_a_time(function, batch[: 1 + masked]):
                raise ValueError(_advice_on_batches(name_of(function), masked)) from cause
            # Exceptions have no add_note before Python 3.11.
            add_note = getattr(cause, "add_note", str)
            add_note(say("python-policy-got-a-batch", name=name_of(function), count=len(batch[0])))
            raise

    def chances(seen: NDArray[Any], masks: NDArray[np.int8], size: int) -> NDArray[np.float64]:
        allowed, actions = masks.astype(bool), masks.shape[1]
        starts = range(0, len(masks), size)
        answers = [answer(seen[at : at + size], allowed[at : at + size]) for at in starts]
        if len({answer.shape[1] for answer in answers}) > 1:
            return np.concatenate([_as_chances(answer, actions) for answer in answers])
        return _as_chances(np.concatenate(answers), actions)

    return chances


def _takes_one_at_a_time(function: Callable[..., Any], batch: tuple[NDArray[Any], ...]) -> bool:
    try:
        answer = np.asarray(function(*(rows[0] for rows in batch)), dtype=float)
    except Exception:
        return False
    return answer.ndim == 0 and bool(np.isfinite(answer))


def _advice_on_batches(name: str, masked: bool) -> str:
    known, rows = name if name.isidentifier() else "policy", "batch, masks" if masked else "batch"
    return say(
        "python-policy-takes-one", name=name, code=f"lambda {rows}: list(map({known}, {rows}))"
    )


def as_numbers(value: Any, what: Message) -> NDArray[np.float64]:
    try:
        return np.asarray(value, dtype=np.float64)
    except (TypeError, ValueError) as cause:
        raise TypeError(say("python-not-numbers", what=what, type=type(value).__name__)) from cause


def refuse_gaps(numbers: NDArray[np.float64], what: Message) -> None:
    if np.isnan(numbers).any():
        raise ValueError(say("python-has-gaps", what=what))


def _shaped(answer: Any, count: int, actions: int) -> NDArray[np.float64]:
    """A copy of the answer, with one column for an action or one for each probability."""
    if isinstance(answer, tuple) and len(answer) == 2 and answer[1] is None:
        raise TypeError(say("python-predict-pair"))
    numbers = as_numbers(answer, message("python-answer"))
    if numbers.ndim == 0:
        refuse_gaps(numbers, message("python-answer"))
    if numbers.shape not in ((count,), (count, 1), (count, actions)):
        raise ValueError(
            say("python-wrong-shape", shape=numbers.shape, count=str(count), actions=actions)
        )
    return numbers.reshape(count, -1).copy()


def _as_chances(numbers: NDArray[np.float64], actions: int) -> NDArray[np.float64]:
    refuse_gaps(numbers, message("python-answer"))
    if numbers.shape[1] == 1:
        is_action = np.isin(numbers, np.arange(actions))
        if not is_action.all():
            raise ValueError(
                say("python-wrong-action", action=f"{numbers[~is_action][0]:g}", last=actions - 1)
            )
        return np.asarray(np.eye(actions)[numbers.astype(int).ravel()])
    if not are_probabilities(numbers):
        raise ValueError(say("python-wrong-probabilities"))
    return np.asarray(numbers / numbers.sum(axis=1, keepdims=True))


def are_probabilities(rows: NDArray[np.float64]) -> bool:
    """A row of float16 numbers has only three digits, so its sum may be further from 1."""
    is_float16 = (rows == rows.clip(0, 1).astype(np.float16)).all(axis=1)
    is_near_one = np.isclose(rows.sum(axis=1), 1, atol=np.where(is_float16, 1e-3, 1e-4))
    return bool((rows >= 0).all() and is_near_one.all())
