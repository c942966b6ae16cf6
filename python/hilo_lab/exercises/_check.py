"""Checks a student's answer to one exercise."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from hilo_lab._text import message, say
from hilo_lab.exercises._faults import Fault, within
from hilo_lab.exercises._learning import Exam
from hilo_lab.exercises._planning import check_planner
from hilo_lab.exercises._stubs import EXERCISES, known

TIMEOUT = 5.0


@dataclass(frozen=True)
class Check:
    """It is true if the answer passed. ``fault`` is a short fixed name for the mistake, or None."""

    passed: bool
    fault: str | None
    message: str

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message


def _examine(function: Callable[..., Any], exercise: str, seed: int) -> None:
    parameters = EXERCISES[exercise]
    try:
        inspect.signature(function).bind(*parameters.split(", "))
    except TypeError:
        raise Fault("wrong-parameters", message("verbatim", text=f"({parameters})")) from None
    # A table that overflows is reported as wrong, and needs no warning as well.
    with np.errstate(all="ignore"):
        if parameters.startswith("P"):
            check_planner(function, "policy" in parameters, seed)
        else:
            Exam(function, exercise, seed).check()


def check(
    function: Callable[..., Any], exercise: str, *, seed: int = 0, timeout: float = TIMEOUT
) -> Check:
    """Checks a function against an exercise, and names its mistake if it has one.

    The exercises are ``policy-evaluation``, ``value-iteration``, ``mc-prediction``,
    ``td-prediction``, ``sarsa``, ``q-learning``, ``expected-sarsa`` and ``reinforce``.
    ``print(hilo_lab.exercises.stub(exercise))`` shows what one asks for.

    A crash, or a run of more than ``timeout`` seconds, is a failed check. In a test, write
    ``assert (result := hilo.check(my_sarsa, "sarsa")), result``.
    """
    if not callable(function):
        raise TypeError(say("check-not-a-function", type=type(function).__name__))
    name = known(exercise)
    # A bad seed is the caller's error, and must not count against the student.
    np.random.SeedSequence(seed)
    try:
        within(timeout, lambda: _examine(function, name, seed))
    except Fault as fault:
        return Check(False, fault.name, say("check-failed", exercise=name, cause=fault))
    return Check(True, None, say("check-passed", exercise=name))
