"""Marks a folder of hand-ins, each in a process of its own."""

from __future__ import annotations

import csv
import io
import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from hilo_lab._checker.process import run_module
from hilo_lab._text import say


def hand_ins(folder: Path) -> list[Path]:
    """Every script and notebook under a folder, apart from hidden ones such as checkpoints."""

    def is_hand_in(path: Path) -> bool:
        is_hidden = any(part.startswith((".", "__")) for part in path.relative_to(folder).parts)
        return path.suffix.lower() in (".py", ".ipynb") and path.is_file() and not is_hidden

    return sorted(filter(is_hand_in, folder.rglob("*")))


def mark(path: Path, exercises: list[str], seconds: float) -> list[str]:
    """The number that passed, the mark of each exercise, and the messages."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        written = Path(folder, ".marks")
        written.touch()
        arguments = [path.resolve(), written, *exercises]
        if run_module("hilo_lab.exercises._hand_in", arguments, Path(folder), seconds) == "time":
            rest = ("timeout", say("mark-process-stopped", seconds=f"{seconds:g}"))
        else:
            rest = ("crash", say("mark-process-ended"))
        lines = written.read_text("utf-8").split("\n")[:-1] if written.exists() else []
    found = {name: (result, text) for name, result, text in map(json.loads, lines)}
    marks = [found.get(name, rest) for name in exercises]
    texts = dict.fromkeys(text for _, text in [found.get("", ("", "")), *marks] if text)
    results = [result for result, _ in marks]
    return [str(results.count("pass")), *results, "\n\n".join(texts)]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell


def mark_all(folder: Path, files: list[Path], exercises: list[str], seconds: float) -> str:
    """A CSV table with a row for each hand-in."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["file", "passed", *exercises, "messages"])
    with ThreadPoolExecutor(os.cpu_count()) as workers:
        rows = workers.map(lambda path: mark(path, exercises, seconds), files)
        for path, row in zip(files, tqdm(rows, total=len(files), disable=None), strict=True):
            table.writerow(map(_as_text, [path.relative_to(folder).as_posix(), *row]))
    return text.getvalue().encode(errors="replace").decode()
