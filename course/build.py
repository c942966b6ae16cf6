"""Writes en/ and ja/ from the units in source/. Run it after editing a unit or a solution.

In a unit, a line that begins with ::: starts a cell:

- ``::: en`` and ``::: ja`` are text for one edition;
- ``::: code`` is code for both, and ``::: try`` is code that the student is invited to change;
- ``::: stub EXERCISE`` is the stub of one of `hilo.check`'s exercises, and then its check;
- ``::: answers-en`` and ``::: answers-ja`` go into that edition's answers.md.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hilo_lab._checker.sources import cells_of
from hilo_lab._marking.likeness import fingerprint
from hilo_lab._marking.statements import Statements
from hilo_lab.exercises._stubs import FUNCTIONS, stub

COURSE = Path(__file__).parent
IMPORTS = {
    "gym.": "import gymnasium as gym",
    "plt.": "import matplotlib.pyplot as plt",
    "np.": "import numpy as np",
    "pd.": "import pandas as pd",
}
ANSWERS = {"en": "Answers to the questions", "ja": "「考えてみよう」の答え"}


def parts(unit: str) -> Iterator[tuple[str, str, str]]:
    """The kind, the name and the text of each part."""
    for part in f"\n{unit}".split("\n::: ")[1:]:
        head, _, text = part.partition("\n")
        kind, _, name = head.partition(" ")
        yield kind, name, text


def cells(unit: str, language: str) -> Iterator[tuple[str, str, list[str]]]:
    """The type, the text and the tags of each cell."""
    for number, (kind, name, text) in enumerate(parts(unit)):
        if number == 2:
            used = [line for word, line in IMPORTS.items() if word in unit or word == "np."]
            setup = f'import hilo_lab as hilo\n\nhilo.set_language("{language}")'
            yield "code", "\n".join([*used, "", setup]), []
        if kind == "stub":
            function = name.replace("-", "_")
            yield "code", stub(name, language), ["stub"]
            yield (
                "code",
                f'result = hilo.check({function}, "{name}")\nassert result, result\nresult',
                [],
            )
        elif kind in ("code", "try"):
            yield "code", text, ["try-next"] * (kind == "try")
        elif kind == language:
            yield "markdown", text, []


def notebook(unit: Path, language: str) -> str:
    def cell(number: int, kind: str, text: str, tags: list[str]) -> dict[str, Any]:
        fields = {"cell_type": kind, "id": f"cell-{number}", "metadata": {"tags": tags}}
        unrun: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
        return fields | unrun | {"source": text.strip().splitlines(keepends=True)}

    whole = {
        "cells": [cell(at, *it) for at, it in enumerate(cells(unit.read_text("utf-8"), language))],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(whole, ensure_ascii=False, indent=1) + "\n"


def fingerprints() -> str:
    """Marking knows a copy of a solution by these, so the package need not hold the answers."""
    file = Statements(cells_of(COURSE / "solutions.py"))
    functions = (it for statement in file.all for it in statement.functions.items())
    found = {FUNCTIONS[name]: fingerprint(it, file) for name, it in functions if name in FUNCTIONS}
    return json.dumps(found, indent=1) + "\n"


def answers(language: str) -> str:
    sections = [f"# {ANSWERS[language]}"]
    for unit in sorted(COURSE.glob("source/*.md")):
        text = unit.read_text("utf-8")
        own = [(kind, text) for kind, _, text in parts(text) if kind.endswith(language)]
        sections += [f"#{own[0][1].splitlines()[0]}", own[-1][1].strip()]
    return "\n\n".join(sections) + "\n"


def notebooks() -> dict[Path, str]:
    return {
        COURSE / language / f"{unit.stem}.ipynb": notebook(unit, language)
        for unit in sorted(COURSE.glob("source/*.md"))
        for language in ("en", "ja")
    }


if __name__ == "__main__":
    known = {COURSE.parent / "python/hilo_lab/_marking/solutions.json": fingerprints()}
    known |= {COURSE / language / "answers.md": answers(language) for language in ANSWERS}
    for path, text in (notebooks() | known).items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8", newline="\n")
