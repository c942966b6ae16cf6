"""Finds the numbers and the tables that a running program can reach."""

from __future__ import annotations

import ast
import linecache
import os
import sys
import sysconfig
from argparse import Namespace
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

# A module's name or a function's code, and then the keys that lead from there to a value.
Name = tuple[Any, ...]
Numbers = dict[Name, float]
NUMBER = (int, float, np.integer, np.floating)
_FOLDERS = [*map(sysconfig.get_path, ("stdlib", "purelib")), Path(__file__).parents[1]]
_LIBRARIES = ("<frozen", *(f"{folder}{os.sep}" for folder in _FOLDERS))
DEEPEST = 4


@cache
def is_users(file: str) -> bool:
    """Whether a source file is part of the program, and of no library."""
    return not file.startswith(_LIBRARIES) and "-packages" not in file


@cache
def _is_users_module(name: str) -> bool:
    file = getattr(sys.modules.get(name), "__file__", None)
    return name == "__main__" or name not in sys.modules or (bool(file) and is_users(file))


def nodes_in_file(code: CodeType) -> Iterator[ast.AST]:
    """Those of the file that a function stands in. There are none if it cannot be parsed."""
    try:
        return ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
    except SyntaxError:
        return iter(())


def fields(thing: Any) -> Mapping[str, Any] | None:
    """The named parts of an agent, a configuration or the like. A table has none."""
    if isinstance(thing, dict):
        is_record = all(isinstance(key, str) and key.isidentifier() for key in thing)
        return thing if thing and is_record else None
    if isinstance(thing, tuple):
        return thing._asdict() if hasattr(thing, "_asdict") else None
    if isinstance(thing, FunctionType) or not hasattr(thing, "__dict__"):
        return None
    if isinstance(thing, ModuleType):
        return vars(thing) if _is_users_module(thing.__name__) else None
    kind = thing if isinstance(thing, type) else type(thing)
    is_own = kind in (Namespace, SimpleNamespace) or _is_users_module(kind.__module__)
    return {**vars(kind), **vars(thing)} if is_own else None


class Scope:
    """The last call of each of the program's functions. It keeps its variables once it returns."""

    def __init__(self) -> None:
        self.frames: dict[CodeType, FrameType] = {}
        self.literals: set[float] = set()
        self._modules: dict[str, dict[str, Any]] = {}
        # A notebook's other variables may be many and large.
        self._used: set[str] = set()

    def enter(self, frame: FrameType) -> None:
        if frame.f_code not in self.frames:
            self._modules[frame.f_globals.get("__name__", "")] = frame.f_globals
            self._used.update(frame.f_code.co_names)
            self.literals.update(it for it in frame.f_code.co_consts if type(it) in (int, float))
        self.frames[frame.f_code] = frame

    def walk(self) -> Iterator[tuple[Name, Any]]:
        """Each variable that has no named parts, under the outermost and oldest of its names."""
        level: list[tuple[Name, Mapping[str, Any]]] = [
            ((module,), {key: it for key, it in [*names.items()] if key in self._used})
            for module, names in self._modules.items()
        ]
        functions = [it for it in self.frames if not it.co_name.startswith("<")]
        level += [((code,), self.frames[code].f_locals) for code in functions]
        seen: set[int] = set()
        while level:
            name, parts = level.pop(0)
            for key, value in [*parts.items()]:
                if isinstance(value, NUMBER):
                    yield (*name, key), value
                elif id(value) not in seen and not key.startswith("__"):
                    seen.add(id(value))
                    if (inner := fields(value)) is None:
                        yield (*name, key), value
                    elif len(name) < DEEPEST:
                        level.insert(0, ((*name, key), inner))

    def numbers(self) -> Numbers:
        found = ((name, it) for name, it in self.walk() if isinstance(it, NUMBER))
        return {
            name: float(it) for name, it in found if type(it) is not bool and -1e300 < it < 1e300
        }

    def value(self, name: Name) -> Any:
        """What a name stands for now, or None."""
        owner, first, *keys = name
        names = self._modules[owner] if isinstance(owner, str) else self.frames[owner].f_locals
        found = names.get(first)
        for key in keys:
            found = (fields(found) or {}).get(key)
        return found
