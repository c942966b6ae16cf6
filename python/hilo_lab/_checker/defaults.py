"""Finds where a γ is lost on its way: a call leaves it out, or a constructor never reads it."""

from __future__ import annotations

import ast
import dis
import linecache
import traceback
from functools import cache
from types import CodeType, FrameType

import numpy as np

from hilo_lab._checker.findings import Fault, Finding, Place, Unsure, number
from hilo_lab._checker.scope import NUMBER, Scope
from hilo_lab._checker.settings import has_role
from hilo_lab._text import message


@cache
def _parameter(code: CodeType) -> str | None:
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return next((it for it in names if has_role(it, "gamma")), None)


def _gamma(frame: FrameType) -> float | None:
    value = (name := _parameter(frame.f_code)) and frame.f_locals.get(name)
    return float(value) if isinstance(value, NUMBER) else None


def _nodes(code: CodeType) -> list[ast.AST]:
    try:
        return [*ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))]
    except SyntaxError:
        return []


def _ignores_gamma(code: CodeType) -> bool:
    operands = (it.argval for it in dis.get_instructions(code) if "ATTR" not in it.opname)
    # Newer Pythons load two variables with one instruction.
    names = [name for it in operands for name in (it if isinstance(it, tuple) else [it])]
    return _parameter(code) not in names and "locals" not in names


def _default(code: CodeType) -> object:
    """That of a function's γ, if it is written as a number."""
    for node in _nodes(code):
        if isinstance(node, ast.FunctionDef) and node.lineno == code.co_firstlineno:
            given = node.args
            pairs = zip(reversed(given.args), reversed(given.defaults), strict=False)
            for parameter, value in [
                *pairs,
                *zip(given.kwonlyargs, given.kw_defaults, strict=True),
            ]:
                if parameter.arg == _parameter(code) and isinstance(value, ast.Constant):
                    return value.value
    return None


def _may_pass(call: ast.Call, code: CodeType) -> bool:
    names = [it for it in code.co_varnames[: code.co_argcount] if it not in ("self", "cls")]
    return (
        _parameter(code) in names[: len(call.args)]
        or any(isinstance(it, ast.Starred) for it in call.args)
        or any(it.arg in (None, _parameter(code)) for it in call.keywords)
    )


class Defaults:
    """A loss counts only if the program learns with a γ that no call asks for."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._seen: set[tuple[CodeType, CodeType, int]] = set()
        self._chosen: set[float] = set()
        self._ignored: dict[float, Place] = {}
        self._findings: dict[float, Finding] = {}

    def enter(self, frame: FrameType) -> None:
        code, caller = frame.f_code, frame.f_back
        if not (_parameter(code) and caller):
            return
        if (site := (code, caller.f_code, caller.f_lineno)) in self._seen:
            return
        self._seen.add(site)
        if (value := _gamma(frame)) is None:
            return
        if code.co_name == "__init__" and _ignores_gamma(code):
            self._ignored[value] = Place(code.co_filename, code.co_firstlineno)
        if any(_gamma(it) == value for it, _ in traceback.walk_stack(caller)):
            return
        calls = [it for it in _nodes(caller.f_code) if isinstance(it, ast.Call)]
        here = [it for it in calls if it.lineno <= caller.f_lineno <= (it.end_lineno or 0)]
        here = [it for it in here if ast.unparse(it.func).endswith(code.co_name)] or here
        if not here or value != _default(code) or any(_may_pass(it, code) for it in here):
            self._chosen.add(value)
        elif finding := self._finding(code, value, caller, here[0], calls):
            self._findings.setdefault(value, finding)

    def _finding(
        self, code: CodeType, value: float, caller: FrameType, call: ast.Call, calls: list[ast.Call]
    ) -> Finding | None:
        at_hand = [
            it
            for name, it in self._scope.numbers().items()
            if has_role(name[-1], "gamma")
            and (isinstance(name[0], str) or name[0] is caller.f_code)
        ]
        given, function = _gamma(caller), ast.unparse(call.func)
        if given is None and (value in at_hand or not at_hand):
            return None
        wanted = number(at_hand[-1] if given is None else given)
        found = message("check-default", function=function, used=number(value), wanted=wanted)
        place, lines = Place(caller.f_code.co_filename, call.lineno), caller.f_code.co_lines()
        # A function that makes the call again with γ may want the default for comparison.
        own = {line for *_, line in lines}
        again = (it for it in calls if it.lineno in own and ast.unparse(it.func) == function)
        if given is None or any(_may_pass(it, code) for it in again):
            return Unsure(message("unsure-default-gamma"), found, place=place)
        return Fault("gamma-not-passed", found, place=place)

    def check(self, used: float) -> None:
        if np.isclose(used, [*self._chosen]).any():
            return
        for value, finding in self._findings.items():
            if np.isclose(used, value):
                raise finding
        for value, place in self._ignored.items():
            if not np.isclose(used, value):
                found = message("check-setting", name="γ", used=number(used), wanted=number(value))
                raise Fault("fixed-gamma", found, place=place)
