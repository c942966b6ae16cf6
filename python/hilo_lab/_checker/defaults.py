"""Finds where a γ is lost on its way: a call leaves it out, or a constructor never reads it."""

from __future__ import annotations

import ast
import dis
import gc
import inspect
import traceback
from collections import Counter
from functools import cache
from types import CodeType, FrameType, FunctionType

import numpy as np

from hilo_lab._checker.findings import Fault, Place, Unsure, number
from hilo_lab._checker.scope import NUMBER, Numbers, is_users, nodes_in_file
from hilo_lab._checker.settings import has_role
from hilo_lab._text import message

# Only this many calls from one line are looked at, since most lines always pass the same γ.
LONGEST_SWEEP = 20


@cache
def _parameter(code: CodeType) -> str | None:
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return next((it for it in names if has_role(it, "gamma")), None)


def _gamma(frame: FrameType) -> float | None:
    value = (name := _parameter(frame.f_code)) and frame.f_locals.get(name)
    return float(value) if isinstance(value, NUMBER) else None


def _ignores_gamma(code: CodeType) -> bool:
    operands = (it.argval for it in dis.get_instructions(code) if "ATTR" not in it.opname)
    # Newer Pythons load two variables with one instruction.
    names = [name for it in operands for name in (it if isinstance(it, tuple) else [it])]
    return _parameter(code) not in names and "locals" not in names


@cache
def _default(code: CodeType) -> object:
    """That of a function's γ."""
    function = next((it for it in gc.get_referrers(code) if isinstance(it, FunctionType)), None)
    parameters = inspect.signature(function, follow_wrapped=False).parameters if function else {}
    return next((it.default for it in parameters.values() if it.name == _parameter(code)), None)


def _passes(call: ast.Call, code: CodeType) -> bool:
    names = [it for it in code.co_varnames[: code.co_argcount] if it not in ("self", "cls")]
    return _parameter(code) in [*names[: len(call.args)], *(it.arg for it in call.keywords)]


def _unpacks(call: ast.Call) -> bool:
    starred = any(isinstance(it, ast.Starred) for it in call.args)
    return starred or any(it.arg is None for it in call.keywords)


class Defaults:
    """A loss counts only if the program learns with a γ that no call asks for."""

    def __init__(self) -> None:
        self._visits: Counter[tuple[CodeType, CodeType, int]] = Counter()
        self._seen: set[tuple[object, float]] = set()
        self._chosen: set[float] = set()
        self._ignored: dict[float, Place] = {}
        # By a default's value: the first call that leaves γ at it, and the mistake if it is one.
        self._left_out: dict[float, Place] = {}
        self._faults: dict[float, Fault] = {}

    def enter(self, frame: FrameType) -> None:
        code, caller = frame.f_code, frame.f_back
        if not (_parameter(code) and caller):
            return
        self._visits[site := (code, caller.f_code, caller.f_lineno)] += 1
        value = _gamma(frame) if self._visits[site] <= LONGEST_SWEEP else None
        if value is None or (site, value) in self._seen:
            return
        self._seen.add((site, value))
        if code.co_name == "__init__" and _ignores_gamma(code):
            self._ignored[value] = Place(code.co_filename, code.co_firstlineno)
        callers = [it for it, _ in traceback.walk_stack(caller) if is_users(it.f_code.co_filename)]
        if value not in map(_gamma, callers):
            # A comprehension has a frame of its own, and the γ of the function that it stands in.
            named = [it for it in callers if not it.f_code.co_name.endswith(("comp>", "expr>"))]
            self._note(frame, value, caller, _gamma(named[0]) if named else None)

    def _note(self, frame: FrameType, value: float, caller: FrameType, given: float | None) -> None:
        code = frame.f_code
        # A constructor is called by the name of its class.
        names = (code.co_name, type(frame.f_locals.get("self")).__name__)
        nodes = nodes_in_file(caller.f_code) if is_users(caller.f_code.co_filename) else ()
        calls = [it for it in nodes if isinstance(it, ast.Call)]
        here = [it for it in calls if it.lineno <= caller.f_lineno <= (it.end_lineno or 0)]
        here = [it for it in here if ast.unparse(it.func).endswith(names)] or here
        if not here or any(_passes(it, code) for it in here) or value != _default(code):
            self._chosen.add(value)
            return
        place, function = (
            Place(caller.f_code.co_filename, here[0].lineno),
            ast.unparse(here[0].func),
        )
        self._left_out.setdefault(value, place)
        if given is None or any(map(_unpacks, here)):
            return
        # A function that makes the call again with γ may want the default for comparison.
        own = {line for *_, line in caller.f_code.co_lines()}
        again = (it for it in calls if it.lineno in own and ast.unparse(it.func) == function)
        if not any(_passes(it, code) for it in again):
            found = message(
                "check-default", function=function, used=number(value), wanted=number(given)
            )
            self._faults.setdefault(value, Fault("gamma-not-passed", found, place=place))

    def check(self, used: float, numbers: Numbers) -> None:
        def is_used(value: float) -> bool:
            return bool(np.isclose(used, value))

        if any(map(is_used, self._chosen)):
            return
        for value, fault in self._faults.items():
            if is_used(value):
                raise fault
        for value, place in self._ignored.items():
            if not is_used(value):
                found = message("check-setting", name="γ", used=number(used), wanted=number(value))
                raise Fault("fixed-gamma", found, place=place)
        named = {name: it for name, it in numbers.items() if has_role(name[-1], "gamma")}
        # A function's own variable may hold a default. Any other γ was set on purpose.
        kept = (it for name, it in named.items() if isinstance(name[0], str) or len(name) > 2)
        # An evaluation is often undiscounted, whatever the learner's γ is.
        wanted = [it for it in (*kept, *self._chosen) if 0 < it < 1 or is_used(it)]
        if wanted and any(map(is_used, named.values())) and not any(map(is_used, wanted)):
            call = next((it for value, it in self._left_out.items() if is_used(value)), None)
            doubt = message("unsure-other-gamma", used=number(used), wanted=number(wanted[0]))
            raise Unsure(doubt, place=call)
