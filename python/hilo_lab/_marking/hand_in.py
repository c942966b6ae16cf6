"""Marks one student's files, in a process of its own. It writes each mark as soon as it has it."""

from __future__ import annotations

import ast
import difflib
import json
import linecache
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import Mock

from hilo_lab._checker.findings import Fault
from hilo_lab._checker.sources import IPYTHON
from hilo_lab._checker.surroundings import arrange
from hilo_lab._marking.likeness import SOLUTIONS, fingerprint
from hilo_lab._marking.modules import Modules
from hilo_lab._marking.statements import Statement, Statements
from hilo_lab._text import say
from hilo_lab.exercises._check import check
from hilo_lab.exercises._stubs import FUNCTIONS, function_name

MOST_LETTERS = 4_000


class Answer(NamedTuple):
    path: str
    file: Statements
    statement: Statement
    name: str

    @property
    def function(self) -> ast.AST | None:
        return self.statement.functions.get(self.name)

    @property
    def is_the_courses(self) -> bool:
        """Whether it is in a copy of the course's solutions that came with the student's work."""
        own = fingerprint(self.function, self.file) if self.function else None
        return (
            "solutions" in Path(self.path).name
            and own in json.loads(SOLUTIONS.read_text()).values()
        )

    @property
    def is_in_a_notebook(self) -> bool:
        return self.path.lower().endswith(".ipynb") or "Colab" in "".join(
            linecache.getlines(self.path)[:9]
        )

    @property
    def is_blank(self) -> bool:
        """Whether it is still a stub."""
        return all(
            isinstance(it, ast.Raise | ast.Pass)
            or (isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant))
            for it in getattr(self.function, "body", [None])
        )


def _answers(modules: Modules, own: list[str], exercise: str) -> list[Answer]:
    """Each statement that could be the answer. The one to mark comes first."""
    found = [
        Answer(path, file, it, name)
        for path, file in modules.files.items()
        for it in reversed(file.all)
        for name in it.binds
        if FUNCTIONS.get(name) == exercise and (name in it.functions or name not in it.reads)
    ]
    # Another student's file counts only if its answer is imported, which `*` may do.
    imported = {name for path in own for it in modules.files[path].all for name in it.imports}
    found = [it for it in found if it.path in own or imported & {"*", it.name}]
    return sorted(
        found, key=lambda it: (it.is_the_courses, it.is_blank, not it.function, it.path not in own)
    )


def _checked(modules: Modules, answer: Answer, exercise: str) -> tuple[str, list[str]]:
    """A notebook may give a helper's name to another function further on. So an answer that
    fails with the names as they are at the end is tried with them as they were beside it."""
    at_end, beside = (answer.file.needed(answer.statement, it) for it in (None, answer.statement))
    marks = []
    for statements in [at_end, beside][: 1 + (at_end != beside and answer.is_in_a_notebook)]:
        modules.values.clear()
        function: Any = modules.run(answer.file, statements).get(answer.name)
        is_function = callable(function) and not isinstance(function, Mock)
        result = check(function, exercise) if is_function else None
        if result:
            return "pass", [result.message]
        failures = [modules.failures[it] for it in statements if it in modules.failures]
        notes = [say("mark-while-loading", cause=it) for it in failures]
        mocks = [it for it in modules.values if isinstance(it, Mock) and it not in IPYTHON.values()]
        if mocks:
            package = mocks[0]._extract_mock_name().partition(".")[0]
            marks.append(("unsure", [say("mark-lacks-package", name=package), *notes]))
        elif result is None:
            marks.append((failures[0].name if failures else "missing", notes))
        else:
            marks.append((result.fault or "unsure", [result.message, *notes]))
    return marks[0]


def _unread(modules: Modules, own: list[str], names: set[str]) -> Iterator[Fault]:
    """The syntax errors in parts that may define one of these names."""
    for fault, text in (it for path in own for it in modules.files[path].broken):
        if {*re.findall(r"\b(?:def|class)\s+(\w*)", text)} & {"", *names}:
            yield fault


def _marked(modules: Modules, own: list[str], exercise: str) -> dict[str, Any]:
    """The fields of a `Mark`."""
    answers = _answers(modules, own, exercise)
    names = {name for name in FUNCTIONS if FUNCTIONS[name] == exercise}
    unread = next(_unread(modules, own, names), None)
    if unread and (not answers or answers[0].is_blank):
        return {"result": unread.name, "message": say("check-failed", name=exercise, cause=unread)}
    if not answers:
        defined = {
            name.lower(): name
            for path in own
            for it in modules.files[path].all
            for name in it.functions
            if name not in FUNCTIONS
        }
        near = difflib.get_close_matches(function_name(exercise), defined, 1, 0.75)
        return {
            "result": "missing",
            "message": "".join(
                say("mark-other-name", name=defined[it], wanted=function_name(exercise))
                for it in near
            ),
        }
    answer, *others = answers
    result, notes = _checked(modules, answer, exercise)
    if result != "pass":
        names |= {name for it in answer.file.needed(answer.statement) for name in it.reads}
        notes += [say("mark-while-loading", cause=it) for it in _unread(modules, own, names)]
    text = "\n".join(notes)[:MOST_LETTERS]
    found = {"result": result, "message": text, "path": answer.path}
    if unread or any(it.function and not it.is_blank and it.path in own for it in others):
        place = answer.statement.place.described()
        found["choice"] = say("mark-defined-twice", name=answer.name, place=place)
    if answer.function and not answer.is_blank:
        found["fingerprint"] = fingerprint(answer.function, answer.file)
    return found


def main(exercises: list[str]) -> None:
    job = json.loads(Path("job.json").read_text())
    out = Path("marks.jsonl").open("a", buffering=1)  # noqa: SIM115
    os.chdir("work")
    modules, own = Modules(job["modules"]), job["own"]
    arrange(Path.cwd().resolve(), [False])
    imports = {name for path in own for name in modules.files[path].imported()}
    for path, names in job["modules"].items():
        if path not in own and imports.isdisjoint(names):
            del modules.files[path]
    # Those that are missing come first, since an answer may use up the time.
    for exercise in sorted(exercises, key=lambda it: bool(_answers(modules, own, it))):
        print(json.dumps({"starts": exercise}), file=out)
        try:
            found = _marked(modules, own, exercise)
        except Exception as error:
            found = {"result": "unsure", "message": say("unsure-failure", cause=repr(error))}
        print(json.dumps({"ends": found | {"imports": sorted(imports)}}), file=out)
    # The student's code may have left threads that would keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1:])
