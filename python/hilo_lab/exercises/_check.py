"""Checks a script, a notebook or a function."""

from __future__ import annotations

import json
import operator
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from hilo_lab._checker.result import Check, result_of
from hilo_lab._text import say
from hilo_lab.exercises._stubs import known

FUNCTION_SECONDS, FILE_SECONDS = 5.0, 30.0
MOST_MB = 64


def _check_file(path: Path, algorithm: str | None, seed: int, seconds: float) -> Check:
    from hilo_lab._checker.process import run_module

    if not path.is_file() or path.suffix.lower() not in (".py", ".ipynb"):
        raise ValueError(say("check-no-program", name=path))
    if path.stat().st_size > MOST_MB << 20:
        raise ValueError(say("check-too-large", name=path, most=MOST_MB))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        arguments: list[object] = [path.resolve(), algorithm or "", seed, seconds]
        # A program may be run several times, and its steps must then be judged.
        limit = run_module("hilo_lab._checker.script", arguments, Path(folder), 2 * seconds + 20)
        if not (written := Path(folder, "result.json")).exists():
            cause = say("unsure-process", limit=limit)
            return Check("unsure", say("check-unsure", name=algorithm, cause=cause))
        found = json.loads(written.read_text())
    return Check(**found | {"remarks": tuple(found["remarks"])})


def check(
    function: Callable[..., Any] | str | os.PathLike[str],
    exercise: str | None = None,
    *,
    seed: int = 0,
    timeout: float | None = None,
) -> Check:
    """Says what a program computes, whether that is right, and where it is not.

    The program is the path of a script or a notebook as it stands, a function of the environment
    alone, or an answer to an exercise. ``exercise`` names the algorithm that it should carry out:
    ``policy-evaluation``, ``value-iteration``, ``policy-iteration``, ``mc-prediction``,
    ``td-prediction``, ``mc-control``, ``off-policy-mc``, ``sarsa``, ``q-learning``,
    ``expected-sarsa``, ``n-step-sarsa``, ``double-q`` or ``reinforce``. Only an answer needs one,
    and it may also be ``bandit``, ``linear-update`` or ``dqn-targets``.
    ``print(hilo_lab.exercises.stub(exercise))`` shows what an exercise asks for.

    ``timeout`` limits one run of the program, by default to 5 seconds for a function and 30 for a
    file. A file runs with your own rights, so check only one that you would run. In a test, write
    ``assert (result := hilo.check(my_sarsa, "sarsa")), result``.
    """
    name = None if exercise is None else known(exercise)
    # A bad seed is the caller's error, and must not count against the program.
    np.random.SeedSequence(seed := operator.index(seed))
    if timeout is not None and not 0 < timeout <= 86_400:
        raise ValueError(say("out-of-range", name="timeout", value=timeout, least=1, most=86_400))
    if isinstance(function, str | os.PathLike):
        return _check_file(Path(function), name, seed, timeout or FILE_SECONDS)
    if not callable(function):
        raise TypeError(say("check-not-a-function", type=type(function).__name__))
    # This takes a while to import, which only a check should wait for.
    from hilo_lab._checker.answers import judged_function

    return result_of(
        lambda: judged_function(function, name, seed, timeout or FUNCTION_SECONDS), name
    )
