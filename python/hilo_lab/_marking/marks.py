"""Marks each student of a class, several at a time."""

from __future__ import annotations

import json
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event

from tqdm import tqdm

from hilo_lab import _native
from hilo_lab._checker.process import run_module
from hilo_lab._marking.files import ZIPS_MB, File
from hilo_lab._marking.students import Student, Work
from hilo_lab._text import say
from hilo_lab.exercises._stubs import FUNCTIONS

MOST_PROGRAMS, MOST_WORKERS = 200, 8
# Other files of up to this size are put beside the programs, which may read them.
MOST_DATA_BYTES = 1 << 20


@dataclass
class Mark:
    # `pass`, `missing`, `unsure`, or the name of a mistake.
    result: str
    message: str = ""
    # Which definition was marked, if there were several.
    choice: str = ""
    path: str = ""
    fingerprint: str = ""
    # The modules that the student's files import.
    imports: list[str] = field(default_factory=list)


@dataclass
class Row:
    student: Student
    marks: dict[str, Mark]
    # The student's files: those that hold the answers, and the others with their reasons.
    marked: list[File]
    left_out: list[File]
    # The classmates' files that may be imported.
    borrowed: list[Work]
    flags: list[str] = field(default_factory=list)

    @property
    def passed(self) -> int:
        return sum(mark.result == "pass" for mark in self.marks.values())


def _failed(exercise: str, fault: str, cause: str) -> Mark:
    return Mark(fault, say("check-failed", name=exercise, cause=cause))


def _lay_out(
    folder: Path, own: list[Work], others: list[Work], data: list[Work]
) -> dict[str, Work]:
    """Copies the files into a scratch folder, and gives the programs by their new paths."""
    (folder / "work").mkdir()
    programs = {}
    for at, work in enumerate([*own, *others, *data]):
        name = re.sub(r'[\0-\x1f<>:"|?*#]', "_", work.name if work in data else work.path.name)
        name = re.sub(r"(?i)(\.py|\.ipynb)\W.*", r"\1", name)[-80:]
        name += ".ipynb" * (work not in data and not name.lower().endswith((".py", ".ipynb")))
        path = folder / ("work" if work in data else str(at)) / name
        path.parent.mkdir(exist_ok=True)
        if not path.exists():
            # A file that cannot be copied is missed, and reported, only if an answer needs it.
            with suppress(Exception):
                path.write_bytes(work.file.read())
        if work not in data:
            programs[str(path)] = work
    modules = {path: sorted(work.modules()) for path, work in programs.items()}
    (folder / "job.json").write_text(
        json.dumps({"modules": modules, "own": [*programs][: len(own)]})
    )
    return programs


def _checked(folder: Path, exercises: list[str], seconds: float, stop: Event) -> dict[str, Mark]:
    """An answer that ends the process costs no other its mark: a new process takes up the rest."""
    marks: dict[str, Mark] = {}
    deadline, written = time.monotonic() + seconds, folder / "marks.jsonl"
    while (rest := [it for it in exercises if it not in marks]) and not stop.is_set():
        written.write_text("")
        left, current = deadline - time.monotonic(), None
        limit = run_module("hilo_lab._marking.hand_in", [*rest], folder, left, stop)
        with suppress(OSError, ValueError):
            for line in map(json.loads, written.read_text().splitlines()):
                if current and "ends" in line:
                    marks[current] = Mark(**line["ends"])
                current = line.get("starts")
        causes = {
            "time": ("timeout", say("mark-process-stopped", seconds=f"{seconds:g}")),
            "memory": ("memory", say("fault-memory")),
            None: ("crash", say("mark-process-ended")),
        }
        for exercise in (it for it in rest if it not in marks):
            if limit == "time" and exercise != current:
                marks[exercise] = Mark(
                    "unsure",
                    say("check-unsure", name=exercise, cause=say("command-mark-not-reached")),
                )
            elif current in (None, exercise):
                marks[exercise] = _failed(exercise, *causes[limit])
    return marks


def mark(
    student: Student, shared: dict[str, Work], exercises: list[str], seconds: float, stop: Event
) -> Row | None:
    """None if it was stopped. ``shared`` has the class's files by the names that import them."""
    own = [work for work in student.works if not work.file.reason]
    left_out = [work.file for work in student.works if work.file.reason]
    if len(own) > MOST_PROGRAMS or sum(work.file.size for work in own) > ZIPS_MB << 20:
        own, left_out = [], left_out + [replace(work.file, reason="too-many") for work in own]
    wanted = {name for work in own for name in work.imports}
    known = {name for work in student.works for name in work.modules()}
    names = (name for name in shared if name not in known and {*name.split(".")} <= wanted)
    borrowed = [*dict.fromkeys(shared[name] for name in names)][:MOST_PROGRAMS]
    data = [
        it
        for it in student.works
        if it.file.reason == "no-program" and it.file.size < MOST_DATA_BYTES
    ]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        programs = _lay_out(Path(folder), own, borrowed, data[:MOST_PROGRAMS])
        marks = (
            _checked(Path(folder), exercises, seconds, stop)
            if own
            else {it: Mark("missing") for it in exercises}
        )
    if stop.is_set():
        return None
    # An answer may be in a file that could not be opened.
    unopened = [
        it
        for it in left_out
        if it.reason in ("unreadable", "too-large", "large-zip", "too-deep", "too-many")
    ]
    for exercise in (it for it in exercises if unopened and marks[it].result == "missing"):
        cause = f"{unopened[0].path}: {say(f'left-{unopened[0].reason}')}"
        marks[exercise] = _failed(exercise, "unreadable", cause)
    used = {programs.get(it.path) for it in marks.values()}
    is_helper = {work for work in own if {name.split(".")[-1] for name in work.modules()} & wanted}
    marked = [work.file for work in own if work in used or work in is_helper or len(own) == 1]
    for work in (it for it in own if it.file not in marked):
        is_replaced = any(FUNCTIONS[name] in exercises for name in work.answers)
        left_out.append(replace(work.file, reason="replaced" if is_replaced else "unused"))
    return Row(student, {it: marks[it] for it in exercises}, marked, left_out, borrowed)


def _shared(students: list[Student]) -> dict[str, Work]:
    """Each program of the class, by each name that imports it and no other."""
    found: dict[str, list[Work]] = {}
    for work in (it for student in students for it in student.works if not it.file.reason):
        # A file in a student's folder can be reached only through that folder.
        is_loose = len(work.path.parts) == 1
        for name in work.modules():
            if "." in name or (is_loose and name == work.file.path.stem):
                found.setdefault(name, []).append(work)
    return {name: works[0] for name, works in found.items() if len(works) == 1}


def mark_all(students: list[Student], exercises: list[str], seconds: float) -> list[Row]:
    """After Ctrl-C, it gives the rows that were finished."""
    stop, shared = Event(), _shared(students)
    with ThreadPoolExecutor(min(_native.cores(), MOST_WORKERS)) as workers:
        jobs = [workers.submit(mark, it, shared, exercises, seconds, stop) for it in students]
        try:
            for job in tqdm(jobs, disable=None, leave=False):
                job.result()
        except KeyboardInterrupt:
            pass
        finally:
            stop.set()
            workers.shutdown(cancel_futures=True)
    return [row for job in jobs if not job.cancelled() and (row := job.result())]
