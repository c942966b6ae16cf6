"""The `mark` command: it checks its destinations, marks the class, and saves what it has."""

from __future__ import annotations

import itertools
import json
import shutil
import signal
import sys
from dataclasses import replace
from pathlib import Path, PurePosixPath

from hilo_lab import _native
from hilo_lab._marking import feedback, tables
from hilo_lab._marking.files import File, files_in
from hilo_lab._marking.flags import add_flags
from hilo_lab._marking.marks import Row, mark_all
from hilo_lab._marking.students import students_of
from hilo_lab._text import say


def _tell(*lines: str) -> None:
    print(*lines, sep="\n", end="\n" * bool(lines), file=sys.stderr)


def _apart_from(pages: Path, place: Path, files: list[File]) -> list[File]:
    """The pages of an earlier run may lie among the hand-ins, and are no student."""
    if pages.is_file():
        raise ValueError(say("mark-feedback-place", name=pages))
    if not pages.resolve().is_relative_to(place.resolve()):
        return files
    inner = PurePosixPath(*pages.resolve().relative_to(place.resolve()).parts)
    if any(not it.reason and it.path.is_relative_to(inner) for it in files):
        raise ValueError(say("mark-feedback-place", name=pages))
    return [it for it in files if not it.path.is_relative_to(inner)]


def _save(output: Path, rows: list[Row], exercises: list[str], left_out: list[File]) -> None:
    if output.exists() and output.stat().st_size:
        names = (output.with_stem(f"{output.stem}.{number}") for number in itertools.count(1))
        kept = shutil.copy2(output, next(it for it in names if not it.exists()))
        _tell(say("mark-old-kept", name=kept))
    if output.suffix.lower() == ".xlsx":
        _native.save_marks(output, json.dumps(tables.as_sheets(rows, exercises, left_out)))
    else:
        _native.write_text(output, "marks", tables.as_csv(rows, exercises))
    _tell(say("mark-written", name=output))


def mark(
    place: Path, exercises: list[str], output: Path | None, pages: Path | None, seconds: float
) -> int:
    """It gives the exit status."""
    if not 0 < seconds <= 86_400:
        raise ValueError(say("out-of-range", name="timeout", value=seconds, least=1, most=86_400))
    if output and output.suffix.lower() in (".xls", ".ods", ".html", ".json", ".pdf", ".tsv"):
        raise ValueError(say("command-mark-other-format", name=output))
    files = _apart_from(pages, place, files_in(place)) if pages else files_in(place)
    students, left_out = students_of(files, place.is_file())
    if all(work.file.reason for student in students for work in student.works):
        _tell(*tables.files_left_out([it for it in files if it.reason and it.path.name]))
        raise ValueError(say("mark-nothing", name=place))
    if output:
        _native.check_not_read(output, [place, *(place / it.path for it in files if not it.reason)])
        _native.check_writable(output, "marks")
    places = feedback.places(pages, students) if pages else {}
    for path in places.values():
        path.parent.mkdir(parents=True, exist_ok=True)
        _native.check_writable(path, "report")

    _tell(say("mark-is-no-sandbox", count=len(students)))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    rows = mark_all(students, exercises, seconds)
    # A second Ctrl-C must not lose what the first one kept.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    add_flags(rows)
    finished = {row.student for row in rows}
    left_out += [file for row in rows for file in row.left_out]
    for work in (work for it in students if it not in finished for work in it.works):
        left_out.append(replace(work.file, reason=work.file.reason or "interrupted"))
    _tell(*tables.files_left_out(left_out))

    if output:
        _save(output, rows, exercises, left_out)
    elif sys.stdout.isatty():
        print(tables.as_csv(rows, exercises)[1:], end="", flush=True)
    else:
        # Windows would write redirected text in its own encoding.
        sys.stdout.buffer.write(tables.as_csv(rows, exercises).encode())
        sys.stdout.flush()
    if pages:
        for row in rows:
            _native.write_text(places[row.student], "report", feedback.page(row))
        _tell(say("mark-feedback-written", name=pages))
    _tell(*tables.summary(rows))
    if len(rows) < len(students):
        _tell(say("mark-interrupted", count=len(rows), total=len(students)))
        return 130
    return 0
