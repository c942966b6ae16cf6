"""Gives answers that differ only in names, comments and layout the same fingerprint."""

from __future__ import annotations

import ast
import builtins
import hashlib
from collections.abc import Iterator
from pathlib import Path

from hilo_lab._marking.statements import DEFINITIONS, Statements

# The fingerprints of the course's solutions, which course/build.py writes.
SOLUTIONS = Path(__file__).with_name("solutions.json")
_NAMES = {ast.Name: "id", ast.arg: "arg", ast.FunctionDef: "name", ast.ClassDef: "name"}
_LEFT_OUT = ("annotation", "returns", "type_comment", "type_params", "kind", "ctx")
# An interactive interpreter keeps its last result among the builtins, as `_`.
_BUILT_IN = {name for name in dir(builtins) if not name.startswith("_")}
# A function with fewer statements than this only hands its work on, so its helpers count too.
SHORT = 4


def _words(node: object, names: dict[str, int]) -> Iterator[str]:
    """Unlike `ast.dump`, this is the same in every version of Python."""
    if isinstance(node, list):
        for item in node:
            if not (isinstance(item, ast.Expr) and isinstance(item.value, ast.Constant)):
                yield from _words(item, names)
        yield ";"
    elif isinstance(node, ast.AST):
        yield type(node).__name__
        for field, value in ast.iter_fields(node):
            is_name = field == _NAMES.get(type(node)) and value not in _BUILT_IN
            if is_name or (field == "arg" and value in names):
                yield str(names.setdefault(value, len(names)))
            elif field not in _LEFT_OUT:
                yield from _words(value, names)
    else:
        yield repr(node)


def fingerprint(function: ast.AST, file: Statements) -> str:
    names: dict[str, int] = {}
    words = [*_words(function, names)]
    if sum(isinstance(it, ast.stmt) for it in ast.walk(function)) <= SHORT:
        known = {name: node for it in file.all for name, node in it.functions.items()}
        helpers = [known[it] for it in [*names][1:] if isinstance(known.get(it), DEFINITIONS)]
        words += _words(helpers, names)
    return hashlib.sha256(" ".join(words).encode(errors="replace")).hexdigest()[:16]
