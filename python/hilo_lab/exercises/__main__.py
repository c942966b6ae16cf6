"""``python -m hilo_lab.exercises``: checks a program, writes the stubs, or marks hand-ins."""

from __future__ import annotations

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from hilo_lab import set_language
from hilo_lab._marking.command import mark
from hilo_lab._text import say
from hilo_lab.exercises._check import check
from hilo_lab.exercises._stubs import EXERCISES, function_name, known, stub

MARKING = """Marks a class, from a folder or a zip such as Canvas, Moodle or Google Classroom gives.
A student is a subfolder, a zip, the files that such a site has given one name, or a plain file. It
finds each function by its exercise's name with underscores, such as q_learning. This RUNS THE
STUDENTS' CODE with your own rights, and is no sandbox: use a container or a spare account unless
you trust every file."""
CHECKING = """Runs a script or a notebook as it stands, and says whether it learns rightly. The exit
status is 0 for right, 1 for wrong and 3 for unsure. The file runs with your own rights."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m hilo_lab.exercises")
    commands = parser.add_subparsers(dest="command", required=True)
    one = commands.add_parser("check", help="check a script or a notebook", description=CHECKING)
    one.add_argument("file", type=Path)
    one.add_argument("--as", dest="algorithm", metavar="NAME", help="the algorithm that is meant")
    one.add_argument("--json", action="store_true", help="print the result as JSON")
    one.add_argument("--timeout", type=float, metavar="SECONDS", help="(default: 30)")
    new = commands.add_parser("new", help="write a file of stubs for students to fill in")
    new.add_argument("folder", type=Path)
    many = commands.add_parser("mark", help="mark a class's hand-ins", description=MARKING)
    many.add_argument("path", type=Path, help="a folder or a zip")
    for command in (new, many):
        command.add_argument("--only", metavar="A,B", help="the exercises to take (default: all)")
    for command in (one, new, many):
        command.add_argument("--lang", choices=["en", "ja"], help="the language of the texts")
    many.add_argument("-o", "--output", type=Path, help="a .csv or .xlsx file (default: print CSV)")
    many.add_argument("--feedback", type=Path, metavar="DIR", help="write a page for each student")
    many.add_argument(
        "--timeout",
        type=float,
        metavar="SECONDS",
        help="the time limit for one student (default: 60, and 10 more for each exercise)",
    )
    return parser


def _check(file: Path, algorithm: str | None, as_json: bool, seconds: float | None) -> int:
    result = check(file, algorithm, timeout=seconds)
    print(json.dumps(dataclasses.asdict(result) | {"passed": result.passed}) if as_json else result)
    return {"right": 0, "wrong": 1, "unsure": 3}[result.verdict]


def _new(folder: Path, exercises: list[str]) -> None:
    path = folder / "exercises.py"
    if path.exists():
        raise ValueError(say("stubs-exist", name=path))
    checks = "".join(f'    print(hilo.check({function_name(it)}, "{it}"))\n' for it in exercises)
    head = f'"""{say("stubs-heading")}"""\n\nimport numpy as np\n\nimport hilo_lab as hilo\n'
    folder.mkdir(parents=True, exist_ok=True)
    parts = [head, *map(stub, exercises), f'if __name__ == "__main__":\n{checks}']
    path.write_text("\n\n".join(parts), "utf-8", newline="\n")
    print(say("stubs-written", name=path))


def main() -> None:
    given = _parser().parse_args()
    if given.lang:
        set_language(given.lang)
    try:
        if given.command == "check":
            sys.exit(_check(given.file, given.algorithm, given.json, given.timeout))
        names = given.only.split(",") if given.only else EXERCISES
        exercises = [*dict.fromkeys(known(name.strip()) for name in names)]
        if given.command == "new":
            _new(given.folder, exercises)
        else:
            seconds = 60 + 10 * len(exercises) if given.timeout is None else given.timeout
            sys.exit(mark(given.path, exercises, given.output, given.feedback, seconds))
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, ValueError) as error:
        print(say("command-error") + str(error), file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
