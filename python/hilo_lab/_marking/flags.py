"""Flags answers that are alike, and imports that a teacher may want to look at."""

from __future__ import annotations

import json
from collections import defaultdict

from hilo_lab._marking.likeness import SOLUTIONS
from hilo_lab._marking.marks import Row
from hilo_lab._text import say

MOST_NAMED = 5


def add_flags(rows: list[Row]) -> None:
    authors = defaultdict(list)
    for exercise, fingerprint in json.loads(SOLUTIONS.read_text()).items():
        authors[exercise, fingerprint, "pass"].append("solutions.py")
    for row in rows:
        for exercise, mark in row.marks.items():
            authors[exercise, mark.fingerprint, mark.result].append(row.student.name)
    for row in rows:
        alike = defaultdict(list)
        for exercise, mark in row.marks.items():
            others = [
                it
                for it in authors[exercise, mark.fingerprint, mark.result]
                if it != row.student.name
            ]
            if mark.fingerprint and others:
                alike[", ".join(others[:MOST_NAMED]), len(others[MOST_NAMED:])].append(exercise)
        for (names, more), exercises in alike.items():
            row.flags.append(
                say("flag-same", exercises=", ".join(exercises), others=names, more=more or None)
            )
        imports = {name for mark in row.marks.values() for name in mark.imports}
        # A file without answers is more likely one that the teacher handed out.
        files = [str(it.file.path) for it in row.borrowed if it.defines and it.modules() & imports]
        files += ["solutions.py"] * ("solutions" in imports)
        row.flags += [say("flag-imports", name=it) for it in dict.fromkeys(files)]
        if any(name.startswith("hilo_lab.") and "._" in name for name in imports):
            row.flags.append(say("flag-internals"))
