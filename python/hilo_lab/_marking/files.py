"""Lists the files in a folder or a zip, and in the zips within it."""

from __future__ import annotations

import io
import re
import unicodedata
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath

from hilo_lab import _native
from hilo_lab._text import say
from hilo_lab.exercises._check import MOST_MB

# The zips within one hand-in share this much room.
ZIPS_MB, DEEPEST_ZIP = 256, 3
_TOOLS = re.compile(r"\..*|__\w+__|__MACOSX|venv|site-packages|node_modules")
_PROGRAM = re.compile(r".*\.(py|ipynb)((-\d+| ?\(\d+\))?\.(txt|json))?", re.I | re.S)


@dataclass(frozen=True, eq=False)
class File:
    # From the folder that is marked, with each zip as one more folder.
    path: PurePosixPath
    # Why it is not marked: the end of a message's name.
    reason: str | None = None
    size: int = 0
    seconds: float = 0
    read: Callable[[], bytes] = bytes

    @property
    def is_zip(self) -> bool:
        return self.path.suffix.lower() == ".zip" and not self.reason


def _on_disk(folder: Path, at: PurePosixPath) -> Iterator[File]:
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        yield File(at, "unreadable")
        return
    if at.name and not entries:
        yield File(at, "empty")
    for entry in entries:
        path = at / _tidy(entry.name)
        if entry.is_file():
            yield File(path, None, entry.stat().st_size, entry.stat().st_mtime, entry.read_bytes)
        # Only a student's own folder may be a link, so that no walk goes round in a circle.
        elif entry.is_dir() and not (entry.is_symlink() and at.name):
            yield from _on_disk(entry, path)
        else:
            yield File(path, "link")


def _tidy(name: str) -> str:
    """macOS saves a letter and its accent apart, and a name on disk may be in no encoding."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _in_zip(source: Callable[[], Path | io.BytesIO], at: PurePosixPath) -> Iterator[File]:
    def read(entry: zipfile.ZipInfo) -> bytes:
        with zipfile.ZipFile(source()) as archive, archive.open(entry) as file:
            # The size that a zip declares is the one that was held against the limits.
            return file.read(entry.file_size)

    with zipfile.ZipFile(source()) as archive:
        entries = archive.infolist()
    # Without this flag, a name is in the encoding of the system that made the zip.
    raw = [it.orig_filename.encode("utf-8" if it.flag_bits & 0x800 else "cp437") for it in entries]
    names = _native.decoded(b"\t".join(it.replace(b"\t", b" ") for it in raw)).split("\t")
    paths = [
        at.joinpath(*(part for part in re.split(r"[\\/]", _tidy(name)) if part != ".."))
        for name in names
    ]
    parents = {parent for path in paths for parent in path.parents}
    if not entries:
        yield File(at, "empty")
    for entry, path in zip(entries, paths, strict=False):
        year, month, day, hour, minute, second = entry.date_time
        # A broken zip may hold dates that no calendar has.
        days = 365.25 * (year - 1970) + 30.44 * (month - 1) + day
        seconds = 86_400 * days + 3600 * hour + 60 * minute + second
        if not entry.is_dir():
            yield File(path, None, entry.file_size, seconds, partial(read, entry))
        elif path not in parents:
            yield File(path, "empty")


def _without_tools(files: list[File], top: PurePosixPath) -> list[File]:
    """Puts one entry in place of all that a hidden folder or a virtual environment holds."""
    names = defaultdict(list)
    for file in files:
        names[file.path.parent].append(file.path.name)
    environments = {
        folder
        for folder, held in names.items()
        if "pyvenv.cfg" in held and not any(map(_PROGRAM.fullmatch, held))
    }
    found = {}
    for file in files:
        places = [*file.path.parents[::-1], file.path][len(top.parts) + 1 :]
        tool = next((it for it in places if _TOOLS.fullmatch(it.name) or it in environments), None)
        found[tool or file] = File(tool, "tool") if tool else file
    return [*found.values()]


def _unzipped(file: File, room: float, depth: int) -> list[File]:
    if depth > DEEPEST_ZIP:
        return [replace(file, reason="too-deep")]
    try:
        files = _without_tools([*_in_zip(lambda: io.BytesIO(file.read()), file.path)], file.path)
    except Exception:
        return [replace(file, reason="unreadable")]
    inner = [it.size for it in files if it.is_zip]
    if sum(inner) > room:
        return [replace(file, reason="large-zip")]
    return _sorted_out(files, room / max(len(inner), 1), depth)


def _is_program(file: File) -> bool:
    if _PROGRAM.fullmatch(file.path.name):
        return True
    # Google Drive keeps a Colab notebook under its title, which need have no ending.
    has_ending = re.search(r"\.[a-z]\w{0,5}$", file.path.name, re.I)
    with suppress(Exception):
        return not has_ending and file.size <= MOST_MB << 20 and b'"cells"' in file.read()
    return False


def _sorted_out(files: list[File], room: float, depth: int) -> list[File]:
    found = []
    for file in files:
        if file.reason:
            found.append(file)
        elif file.is_zip and file.size > ZIPS_MB << 20:
            found.append(replace(file, reason="large-zip"))
        elif file.is_zip:
            found += _unzipped(file, room, depth + 1)
        elif not _is_program(file):
            found.append(replace(file, reason="no-program"))
        else:
            found.append(replace(file, reason="too-large" if file.size > MOST_MB << 20 else None))
    return found


def files_in(place: Path) -> list[File]:
    """Nothing is unpacked onto the disk. A file is read when it is needed."""
    top = PurePosixPath()
    try:
        listed = [*(_on_disk(place, top) if place.is_dir() else _in_zip(lambda: place, top))]
    except (OSError, zipfile.BadZipFile):
        raise ValueError(say("mark-no-folder", name=place)) from None
    return _sorted_out(_without_tools(listed, top), ZIPS_MB << 20, 0)
