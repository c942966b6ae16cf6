"""Runs a program's code, with seeded generators and a time limit, and words its errors."""

from __future__ import annotations

import ctypes
import linecache
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import Any
from unittest.mock import patch

import numpy as np

from hilo_lab._checker.findings import Fault, Place
from hilo_lab._checker.games import GAMES
from hilo_lab._checker.probe import Probe
from hilo_lab._checker.scope import is_users
from hilo_lab._checker.watcher import Watcher
from hilo_lab._text import message


@dataclass
class Run:
    watcher: Watcher
    probe: Probe
    envs: list[Any]
    result: Any = None
    # What ended it early: the program's own error, a `Fault`, or `Enough`.
    error: BaseException | None = None


def within(seconds: float, work: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    """The work's result, or else its error. Past the time limit that is a `Fault`."""
    endings: list[tuple[Any, BaseException | None]] = []

    def run() -> None:
        try:
            endings.append((work(), None))
        except BaseException as error:
            endings.append((None, error))

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        thread.join(seconds)
        late = Fault("timeout", message("check-time-limit", seconds=f"{seconds:g}"))
        return endings[0] if endings else (None, late)
    finally:
        # A signal works only in the main thread, and not on Windows. This stops a loop anywhere.
        if thread.is_alive():
            stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
            stop(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))
            thread.join(1)


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Seeds the global generators, and each that is made without a seed. It puts all back after."""
    states = (random.getstate(), np.random.get_state())
    source = random.Random(seed)
    real = random.Random.seed

    def reseed(self: random.Random, a: Any = None, version: int = 2) -> None:
        real(self, source.getrandbits(64) if a is None else a, version)

    random.seed(source.getrandbits(64))
    np.random.seed(source.getrandbits(32))
    try:
        with (
            patch.object(random.Random, "seed", reseed),
            patch("numpy.random.bit_generator.randbits", source.getrandbits),
        ):
            yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])


@contextmanager
def _reseeded(function: Any, seed: int) -> Iterator[None]:
    """Seeds the generators that a function's module has made already, and puts them back after."""
    with ExitStack() as stack:
        for it in [*getattr(function, "__globals__", {}).values()]:
            if type(it) is random.Random:
                stack.callback(it.setstate, it.getstate())
                it.seed(seed)
            elif isinstance(it, np.random.Generator | np.random.RandomState):
                bits = it._bit_generator  # type: ignore[union-attr]
                stack.callback(setattr, bits, "state", bits.state)
                bits.state = type(bits)([seed, 3]).state
        yield


def _untraced(work: Callable[..., Any], *given: Any) -> Any:
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        return work(*given)
    finally:
        sys.settrace(tracer)


def _replaced(game: Any, run: Run) -> Any:
    real = (game.__init__, game.reset, game.step)

    def made(env: Any, *given: Any, **options: Any) -> None:
        real[0](env, *given, **options)
        run.envs.append(env)

    def everything(env: Any, *_: Any) -> Any:
        return np.ones(env.action_space.n, np.int8)

    return patch.multiple(
        game,
        create=True,
        __init__=made,
        reset=lambda env, seed=None, **_: _untraced(run.probe.reset, env, real[1:], seed),
        step=lambda env, action: _untraced(run.probe.step, env, action),
        render=lambda *_, **__: "",
        action_mask=everything,
        action_masks=lambda env: everything(env).astype(bool),
    )


def watched(
    work: Callable[[], Any],
    seed: int,
    seconds: float,
    habits: tuple[str, ...],
    function: Any = None,
) -> Run:
    """Does the work while the check stands in for every game. It may call a ``function``."""
    watcher = Watcher(habits)
    run = Run(watcher, Probe(watcher, seed, habits), [])

    def traced() -> Any:
        sys.settrace(watcher.trace)
        try:
            # A table that overflows is reported as wrong, and needs no warning as well.
            with np.errstate(all="ignore"):
                return work()
        finally:
            sys.settrace(None)
            watcher.look()

    with ExitStack() as stack:
        for change in [
            _seeded(seed),
            _reseeded(function, seed),
            *(_replaced(game, run) for game in GAMES),
        ]:
            stack.enter_context(change)
        run.result, run.error = within(seconds, traced)
    return run


def crash(error: BaseException) -> Fault:
    """The fault that an error amounts to."""
    if isinstance(error, Fault):
        return error
    if isinstance(error, NotImplementedError):
        return Fault("not-written")
    if isinstance(error, SyntaxError):
        place = Place(error.filename or "", error.lineno) if error.lineno else None
        is_wide = "U+3000" in error.msg
        cause = message("check-wide-space") if is_wide else message("verbatim", text=error.msg)
        return Fault("syntax-error", cause, place=place)
    cause = message("verbatim", text=f"{type(error).__name__}: {error}")
    frames = traceback.extract_tb(error.__traceback__)
    # A compiled library's frames have relative names, which look like the user's.
    own = [it for it in frames if is_users(it.filename) and not it.filename.endswith(".pyx")]
    # Tutorials for the old Gym write ``state = env.reset()``, which now gives a pair.
    lines = chain.from_iterable(linecache.getlines(frame.filename) for frame in own)
    is_old = any(re.match(r"\s*\w+\s*=\s*env\.reset\(.*\)\s*$", line) for line in lines)
    place = Place(own[-1].filename, own[-1].lineno or 0) if own else None
    return Fault("crash", cause, *([message("check-old-reset")] if is_old else []), place=place)
