"""Tells from the names of a class's files whose each one is, and which of two is newer."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from hilo_lab import _native
from hilo_lab._marking.files import File
from hilo_lab.exercises._stubs import FUNCTIONS

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>.*?)(_LATE|_late)?_(?P<id>\d{2,})_((?P<upload>\d{3,})_|(?=(text|link)\.html))(?P<file>.+)"
)
# Google Classroom puts the name first, and Google Forms puts it last.
_CLASSROOM = (
    re.compile(r"(?P<name>.+?) - (?P<file>.+)"),
    re.compile(r"(?P<file>.+) - (?P<name>.+?)(?P<end>( ?\(\d+\))?\.(py|ipynb|zip)\b.*|\.\w+|)"),
)
_TITLE = re.compile(
    r"exercis|homework|\bhw|assign|unit|sarsa|learn|report|help|util|課題|宿題|^\d-", re.I
)
# How a site or a browser numbers a second file of the same name.
_COPY = re.compile(r"(?:-(\d{1,2})| ?\((\d+)\))(?=\.|$)")
_DEFINES = re.compile(rf"def +({'|'.join(FUNCTIONS)}) *\((.*?)(?=def |\Z)", re.S)
_IMPORTS = re.compile(r"(?:from|import|%run) +((?:[\w./]+(?: as \w+)?(?:, *| import |))+)")


@dataclass(eq=False)
class Work:
    """A file under the name that its student gave it."""

    file: File
    path: PurePosixPath
    upload: int = 0
    # The exercises' functions that it has, those that are no stubs, and names that it may import.
    defines: frozenset[str] = frozenset()
    answers: frozenset[str] = frozenset()
    imports: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        """Without a copy's number, and without an ending that a mail program has added."""
        return re.sub(r"(?i)(\.py|\.ipynb)\.(txt|json)$", r"\1", _COPY.sub("", self.path.name))

    def modules(self) -> set[str]:
        """Each name by which it may be imported."""
        found = set()
        for path in (self.file.path, self.path, self.path.parent / self.name):
            parts = [part.partition(".")[0] for part in path.parts if part != "__init__.py"]
            found |= {".".join(parts[start:]) for start in range(len(parts))}
        return found


@dataclass(eq=False)
class Student:
    name: str
    # The newest comes first.
    works: list[Work] = field(default_factory=list)


# Works by their student's name, and by what tells namesakes apart.
Groups = dict[tuple[str, str], list[Work]]


def _read(file: File, path: PurePosixPath) -> Work:
    try:
        text = "" if file.reason else _native.decoded(file.read())
    except Exception:
        return Work(replace(file, reason="unreadable"), path)
    imports = {name for line in _IMPORTS.findall(text) for name in re.findall(r"\w+", line)}
    bodies = dict(_DEFINES.findall(text))
    answers = (name for name, body in bodies.items() if "NotImplementedError" not in body)
    return Work(file, path, 0, frozenset(bodies), frozenset(answers), frozenset(imports))


def _wrapping(files: list[File], is_zip: bool) -> int:
    """The number of folders and zips that only wrap the whole class."""
    depth = 0
    while not any(not it.reason and len(it.path.parts) == depth + 1 for it in files):
        paths = [it.path.parts[depth:] for it in files if it.reason != "tool"]
        inner = [parts for parts in paths if len(parts) > 1]
        if len({parts[0] for parts in inner}) != 1:
            break
        is_zip |= inner[0][0].lower().endswith(".zip")
        # A folder of plain files is one student's.
        if not is_zip and all(len(it) == 2 and " - " not in it[1] for it in inner):
            break
        depth += 1
    return depth


def _distinct(works: list[Work]) -> list[Work]:
    """One version of each file."""
    return [*{work.name: work for work in works}.values()]


def _clashes(groups: Iterable[list[Work]]) -> int:
    """How many files of a group have an exercise that an earlier one has."""
    return sum(
        any(work.defines & earlier.defines for earlier in group[:at])
        for group in groups
        for at, work in enumerate(group)
    )


def _by_pattern(works: list[Work], pattern: re.Pattern[str]) -> Groups:
    """The works that a site has named in this way."""
    groups = defaultdict(list)
    for work in works:
        parts = work.path.parts
        is_file = len(parts) == 1 or parts[0].lower().endswith(".zip")
        for at, part in enumerate(parts[:is_file] if pattern in _CLASSROOM else parts):
            if match := pattern.fullmatch(part):
                found = match.groupdict("")
                path = PurePosixPath(found["file"] + found.get("end", ""), *parts[at + 1 :])
                own = replace(work, path=path, upload=int(found.get("upload") or 0))
                groups[found["name"] or found["id"], found.get("id", "")].append(own)
                break
    # Names such as hw_2026_1015_alice.py and hw_2026_1015_bob.py only look like one student's.
    if len(groups) == 1 and pattern is not _MOODLE:
        (group,) = groups.values()
        if _clashes([_distinct(group)]):
            return {}
    return groups


def _from_google(works: list[Work]) -> Groups:
    """The half of a name that many answers share, or that reads like a title, is the file's."""
    ways = [_by_pattern(works, pattern) for pattern in _CLASSROOM]
    usual = min(
        (0, 1), key=lambda at: (not ways[at], _clashes(ways[at].values()), len(ways[at]) == 1)
    )
    # For each way of reading a file's name, how much the student that it gives looks like a title.
    doubts = [
        {
            work.file: (bool(_TITLE.search(name)), max(_clashes([_distinct(group)]) - 1, 0))
            for (name, _), group in way.items()
            for work in group
        }
        for way in ways
    ]
    groups = defaultdict(list)
    for at, way in enumerate(ways):
        for key, group in way.items():
            for work in group:
                other = doubts[1 - at].get(work.file)
                if other is None or (doubts[at][work.file], at != usual) < (other, at == usual):
                    groups[key].append(work)
    return groups


def _by_place(works: list[Work]) -> Groups:
    groups = defaultdict(list)
    for work in works:
        first, *rest = work.path.parts or [""]
        is_zip = first.lower().endswith(".zip")
        if rest or is_zip or work.file.reason == "empty":
            groups[first[:-4] if is_zip else first, ""].append(work)
        elif work.file.reason in (None, "unreadable", "too-large"):
            groups[re.sub(r"(?i)\.(py|ipynb)(\.\w+)?$", "", first), first].append(work)
    return groups


def _newest_first(works: list[Work]) -> list[Work]:
    """Of two files of one name that answer the same exercise, the older gets a reason."""
    latest = max(work.file.seconds for work in works)

    def newness(work: Work) -> tuple[float, ...]:
        copy = sum(int(a or b) for part in work.path.parts for a, b in _COPY.findall(part))
        # A download gives all its files nearly the same time.
        return work.upload, -((latest - work.file.seconds) // 60), copy, work.file.seconds

    works.sort(key=newness, reverse=True)
    newer = set[tuple[str, str]]()
    for work in works:
        answers = {(work.name.lower(), function) for function in work.answers}
        if answers & newer:
            work.file = replace(work.file, reason="older")
        newer |= answers
    return works


def students_of(files: list[File], is_zip: bool) -> tuple[list[Student], list[File]]:
    """The students by name, and the files that are nobody's."""
    depth = _wrapping(files, is_zip)
    works = [_read(it, PurePosixPath(*it.path.parts[depth:] or [it.path.name])) for it in files]
    groups: Groups = {}

    def rest() -> list[Work]:
        taken = {work.file for group in groups.values() for work in group}
        return [work for work in works if work.file not in taken]

    for pattern in (_MOODLE, _CANVAS):
        groups |= _by_pattern(rest(), pattern)
    groups |= _from_google(rest())
    for key, group in _by_place(rest()).items():
        groups[key] = groups.get(key, []) + group
    nobodys = [work.file for work in rest()]
    namesakes = Counter(name for name, _ in groups)
    students = [
        Student(f"{name} ({mark})" if mark and namesakes[name] > 1 else name, _newest_first(group))
        for (name, mark), group in sorted(groups.items(), key=lambda it: (it[0][0].lower(), it[0]))
    ]
    return students, nobodys
