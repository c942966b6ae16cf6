"""Marks one hand-in, in a process of its own. Each mark is written as soon as it is known."""

from __future__ import annotations

import ast
import io
import json
import linecache
import os
import re
import sys
import tokenize
import types
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from hilo_lab._text import message, say
from hilo_lab.exercises._check import check
from hilo_lab.exercises._faults import Fault, crash, within
from hilo_lab.exercises._stubs import function_name

# The time for one statement outside the functions, such as an import or an experiment.
STATEMENT_SECONDS = 5.0


def _cells(path: Path) -> list[str]:
    if path.suffix.lower() == ".py":
        # Python's own rule: UTF-8, unless the file names another encoding.
        data = path.read_bytes()
        return [data.decode(tokenize.detect_encoding(io.BytesIO(data).readline)[0], "replace")]
    cells = json.loads(path.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    # IPython's magic commands, shell commands and requests for help are not Python.
    return [re.sub(r"(?m)^([%!?].*|[\w.]+\?+ *$)", "", source) for source in sources]


def _load(path: Path, names: dict[str, Any]) -> Iterator[Fault]:
    """Runs the file statement by statement, so that one that fails costs no other its mark."""
    try:
        cells = _cells(path)
    except (KeyError, OSError, SyntaxError, TypeError, ValueError) as error:
        yield Fault("unreadable", message("verbatim", text=error))
        return
    for number, source in enumerate(cells):
        place = f"{path.name}[{number}]"
        linecache.cache[place] = (len(source), None, source.splitlines(keepends=True), place)
        try:
            statements = ast.parse(source, path.name).body
            codes = [compile(ast.Module([it], []), place, "exec") for it in statements]
        except (SyntaxError, ValueError) as error:
            yield Fault("syntax-error", *crash(error).details)
            continue
        for code in codes:
            try:
                within(STATEMENT_SECONDS, partial(exec, code, names))
            except Fault as fault:
                yield fault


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
                mark = [result.fault, result.message] if result.fault else ["pass", ""]
            else:
                # The function may be in the part that could not be read.
                mark = [unread[0].name if unread else "missing", ""]
            print(json.dumps([exercise, *mark]), file=out)
    # The student's code may have left threads that would keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], sys.argv[3:])
