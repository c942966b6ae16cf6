"""Marks one hand-in, in a process of its own. Each mark is written as soon as it is known."""

from __future__ import annotations

import ast
import json
import os
import sys
import types
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from hilo_lab._checker.findings import Fault
from hilo_lab._checker.running import crash, within
from hilo_lab._checker.sources import cells_of, shell
from hilo_lab._text import say
from hilo_lab.exercises._check import check
from hilo_lab.exercises._stubs import function_name

# The time for one statement outside the functions, such as an import or an experiment.
STATEMENT_SECONDS = 5.0


def _load(path: Path, names: dict[str, Any]) -> Iterator[Fault]:
    """Runs the file statement by statement, so that one that fails costs no other its mark."""
    try:
        cells = cells_of(path)
    except Fault as fault:
        yield fault
        return
    names["get_ipython"] = partial(shell, names)
    for place, source in cells.items():
        try:
            statements = ast.parse(source, place).body
            codes = [compile(ast.Module([it], []), place, "exec") for it in statements]
        except (SyntaxError, ValueError) as error:
            yield crash(error)
            continue
        for code in codes:
            if failure := within(STATEMENT_SECONDS, partial(exec, code, names))[1]:
                yield crash(failure)


def main(hand_in: str, marks: str, exercises: list[str]) -> None:
    path, module = Path(hand_in), types.ModuleType("hand_in")
    sys.modules[module.__name__], module.__file__ = module, hand_in
    sys.path.append(str(path.parent))
    with open(marks, "w", encoding="utf-8", buffering=1) as out:
        faults = [*_load(path, vars(module))]
        unread = [fault for fault in faults if fault.name in ("syntax-error", "unreadable")]
        trouble = next(iter(unread + faults), None)
        if trouble:
            print(
                json.dumps(["", trouble.name, say("mark-while-loading", cause=trouble)]), file=out
            )
        for exercise in exercises:
            if callable(function := getattr(module, function_name(exercise), None)):
                result = check(function, exercise)
                mark = ["pass", ""] if result else [result.fault or "unsure", result.message]
            else:
                # The function may be in the part that could not be read.
                mark = [unread[0].name if unread else "missing", ""]
            print(json.dumps([exercise, *mark]), file=out)
    # The student's code may have left threads that would keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3:])
