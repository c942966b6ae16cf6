"""The marks as CSV, as a workbook's sheets, and as a summary for the teacher."""

from __future__ import annotations

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from hilo_lab._marking.files import File
from hilo_lab._marking.marks import Mark, Row
from hilo_lab._text import say

NO_MISTAKES = ("pass", "missing", "unsure", "not-written", "unreadable")
# The results that a workbook shows in words. Any other is the fixed name of a mistake.
WORDED = (*NO_MISTAKES, "crash", "syntax-error", "timeout")
MOST_MISTAKES = 5
# Excel's limit for a cell is 32,767.
MOST_LETTERS = 30_000


def _files(row: Row) -> str:
    files = row.marked or row.left_out[:1]
    return "; ".join(sorted(str(file.path) for file in files))


def _said(mark: Mark) -> str:
    """What a teacher needs to know of a mark."""
    return "\n".join(filter(None, [mark.message * (mark.result != "pass"), mark.choice]))


def _as_text(cell: object) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = str(cell)[:MOST_LETTERS]
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def as_csv(rows: list[Row], exercises: list[str]) -> str:
    """It begins with a byte order mark, without which Excel takes it for the system's encoding."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["file", "passed", *exercises, "messages", "student", "flags"])
    for row in rows:
        marks = row.marks.values()
        messages = "\n\n".join(dict.fromkeys(filter(None, map(_said, marks))))
        cells = [*(it.result for it in marks), messages, row.student.name, "; ".join(row.flags)]
        table.writerow(map(_as_text, [_files(row), row.passed, *cells]))
    return "\ufeff" + text.getvalue()


def common_mistakes(rows: list[Row]) -> list[tuple[int, str, str, str]]:
    """The number of students, the mistake's name, its exercises and its explanation."""
    students, exercises = defaultdict(set), defaultdict[str, dict[str, None]](dict)
    for row in rows:
        for exercise, mark in row.marks.items():
            if mark.result not in NO_MISTAKES:
                students[mark.result].add(row.student)
                exercises[mark.result][exercise] = None
    return [
        (len(students[it]), it, ", ".join(exercises[it]), say(f"fault-{it}"))
        for it in sorted(students, key=lambda it: (-len(students[it]), it))
    ]


def as_sheets(rows: list[Row], exercises: list[str], left_out: list[File]) -> list[Any]:
    """The name, the header and the rows of each sheet."""

    def header(*names: str) -> list[str]:
        return [it if it in exercises else say(f"marks-column-{it}") for it in names]

    def shown(mark: Mark) -> str:
        return say(f"mark-is-{mark.result}") if mark.result in WORDED else mark.result

    marks = [
        [
            it.student.name,
            it.passed,
            *map(shown, it.marks.values()),
            "\n".join(it.flags),
            _files(it),
        ]
        for it in rows
    ]
    messages = [
        [row.student.name, exercise, shown(mark), _said(mark)]
        for row in rows
        for exercise, mark in row.marks.items()
        if _said(mark)
    ]
    files = [[str(it.path), say(f"left-{it.reason}")] for it in left_out]
    return [
        (say("marks-sheet"), header("student", "passed", *exercises, "flags", "file"), marks),
        (say("marks-messages-sheet"), header("student", "exercise", "result", "message"), messages),
        (say("marks-files-sheet"), header("file", "reason"), files),
        (
            say("marks-mistakes-sheet"),
            header("students", "mistake", "exercise", "message"),
            common_mistakes(rows),
        ),
    ]


def files_left_out(left_out: list[File]) -> Iterator[str]:
    if left_out:
        yield say("mark-left-out")
    for reason in dict.fromkeys(file.reason for file in left_out):
        yield f"  {say(f'left-{reason}')}"
        yield from (f"    {file.path}" for file in left_out if file.reason == reason)


def summary(rows: list[Row]) -> Iterator[str]:
    if unsure := sum(mark.result == "unsure" for row in rows for mark in row.marks.values()):
        yield say("mark-to-read", count=unsure)
    if flagged := sum(bool(row.flags) for row in rows):
        yield say("mark-flagged", count=flagged)
    mistakes = common_mistakes(rows)[:MOST_MISTAKES]
    yield say("mark-common") if mistakes else say("mark-no-mistakes")
    for count, name, exercises, explanation in mistakes:
        yield f"{count:5}  {name} ({exercises})\n       {explanation}"
