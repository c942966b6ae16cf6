"""Reads a script or a notebook as cells of plain Python."""

from __future__ import annotations

import ast
import json
import linecache
from importlib.util import decode_source
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

from hilo_lab._checker.findings import Fault
from hilo_lab._text import message


def _plain(source: str) -> str:
    """IPython's magic and shell commands become calls, and every line keeps its number."""
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        from IPython.core.inputtransformer2 import TransformerManager

        if source.lstrip().startswith(("%%time", "%%capture")):
            return _plain(source.replace("%%", "# %%", 1))
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        return "\n" * blank_lines + str(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    return source


def cells_of(path: Path) -> dict[str, str]:
    """Each cell by a name that tracebacks can look up. A script is one cell."""
    try:
        if path.suffix.lower() == ".ipynb":
            cells = [
                it for it in json.loads(path.read_bytes())["cells"] if it["cell_type"] == "code"
            ]
            sources = {f"{path}#{at}": "".join(cell["source"]) for at, cell in enumerate(cells, 1)}
        else:
            sources = {str(path): decode_source(path.read_bytes())}
    except (KeyError, OSError, SyntaxError, TypeError, ValueError) as error:
        raise Fault("unreadable", message("verbatim", text=error)) from None
    sources = {name: _plain(source) for name, source in sources.items()}
    for name, source in sources.items():
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    return sources


def shell(names: dict[str, Any]) -> Any:
    """Stands in for IPython. It runs what ``%time`` is given, and no other command."""

    def run_line_magic(name: str, line: str) -> None:
        if name == "time":
            exec(line, names)

    return MagicMock(run_line_magic=run_line_magic)
