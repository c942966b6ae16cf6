"""Runs only those statements of a student's files that an answer needs."""

from __future__ import annotations

import builtins
import re
import sys
from functools import partial
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from hilo_lab._checker.findings import Fault
from hilo_lab._checker.running import crash, within
from hilo_lab._checker.sources import IPYTHON, cells_of
from hilo_lab._marking.statements import Statement, Statements

# The time for one statement outside the functions, such as an import.
STATEMENT_SECONDS = 10.0


class Modules(Loader):
    """A student's files. One that is imported gives each name only when it is asked for."""

    def __init__(self, paths: dict[str, list[str]]) -> None:
        """``paths`` has the names by which each file may be imported. The first file wins."""
        self.files: dict[str, Statements] = {}
        self.failures: dict[Statement, Fault] = {}
        # Every value that has been made, since this was last emptied.
        self.values: list[Any] = []
        self._by_name: dict[str, Statements] = {}
        self._borrowing: set[str] = set()
        for path, names in paths.items():
            try:
                cells = cells_of(Path(path))
                self.files[path] = Statements(cells)
            except (Fault, RecursionError) as error:
                self.files[path], cells = Statements({}), {}
                self.files[path].broken.append((crash(error), "def ("))
            self._by_name = dict.fromkeys(names, self.files[path]) | self._by_name
            for cell, source in cells.items():
                if written := re.match(r"\s*# %%(?:write)?file (?:-a )?(\w+)\.py", source):
                    self._by_name[written[1]] = Statements({cell: source})
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        is_own = any(f"{known}.".startswith(f"{name}.") for known in self._by_name)
        is_standard = name.partition(".")[0] in sys.stdlib_module_names
        return ModuleSpec(name, self, is_package=True) if is_own and not is_standard else None

    def exec_module(self, module: ModuleType) -> None:
        file = self._by_name.get(module.__name__, Statements({}))

        def value(name: str) -> Any:
            if name not in (names := self.run(file, file.needed(name)) if file.binds(name) else {}):
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return vars(module).setdefault(name, names[name])

        # A name that `import *` would give is borrowed when it is needed.
        vars(module).update(__getattr__=value, __all__=[])

    def _borrowed(self, name: str) -> dict[str, Any]:
        """A name that a file uses and never makes, from the first other file that does."""
        lender = next((it for it in self.files.values() if it.binds(name)), None)
        if not lender or name in self._borrowing or hasattr(builtins, name):
            return {}
        self._borrowing.add(name)
        names = self.run(lender, lender.needed(name))
        self._borrowing.remove(name)
        return {name: names[name]} if name in names else {}

    def run(self, file: Statements, statements: list[Statement]) -> dict[str, Any]:
        """The names that the statements make. One that fails does not stop the others."""
        module = ModuleType(f"hand_in_{len(sys.modules)}")
        sys.modules[module.__name__], names = module, vars(module)
        names.update(IPYTHON, __file__=str(Path("hand_in.py").resolve()))
        for name in sorted({name for it in statements for name in it.reads}):
            names |= {} if file.binds(name) else self._borrowed(name)
        for it in statements:
            if it not in self.failures and (
                error := within(STATEMENT_SECONDS, partial(exec, it.code, names))[1]
            ):
                self.failures[it] = crash(error)
                self.failures[it].place = self.failures[it].place or it.place
        self.values += names.values()
        return names
