"""Reads a script or a notebook as cells of plain Python."""

from __future__ import annotations

import ast
import json
import linecache
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

from hilo_lab import _native
from hilo_lab._checker.findings import Fault
from hilo_lab._text import message

# What a cell's code can use without importing it. No magic or shell command is carried out.
IPYTHON: dict[str, Any] = {"get_ipython": MagicMock(), "display": print}
_COLAB = "# Commented out IPython magic"


def _plain(source: str) -> str:
    """IPython's magic and shell commands become calls, and every line keeps its number."""
    if _COLAB in source:
        # Colab comments out each cell that a magic times, and each line that begins with %.
        hidden = r"(?m)^# %%(time|capture)\b.*\n(#.*\n)*|^# +%.*"
        source = re.sub(hidden, lambda it: re.sub(r"(?m)^# ?", "", it[0]), source)
    with suppress(SyntaxError, ValueError):
        ast.parse(source)
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    # These only wrap code, which must still run.
    source = re.sub(r"(?m)^(?=%%(time|capture|writefile|file)\b)", "# ", source)
    source = re.sub(r"(?m)(^\s*|= *)%time +", r"\1", source)
    blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
    with suppress(SyntaxError, RuntimeError):
        return "\n" * blank_lines + str(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    return source


def cells_of(path: Path) -> dict[str, str]:
    """Each cell by a name that tracebacks can look up. A script is one cell."""
    try:
        text = _native.decoded(path.read_bytes())
        if path.suffix.lower() == ".ipynb":
            cells = [it for it in json.loads(text)["cells"] if it["cell_type"] == "code"]
            sources = {f"{path}#{at}": "".join(cell["source"]) for at, cell in enumerate(cells, 1)}
        else:
            sources = {str(path): text}
    except (KeyError, OSError, TypeError, ValueError) as error:
        raise Fault("unreadable", message("verbatim", text=f"{path.name}: {error}")) from None
    sources = {name: _plain(source) for name, source in sources.items()}
    for name, source in sources.items():
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    return sources
