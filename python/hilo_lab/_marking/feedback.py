"""A page to hand back to each student. It shows no flag, and names no other student."""

from __future__ import annotations

import re
from html import escape
from pathlib import Path

from hilo_lab import _native
from hilo_lab._marking.marks import Mark, Row
from hilo_lab._marking.students import Student
from hilo_lab._text import say
from hilo_lab.exercises._stubs import function_name

_STYLE = """
:root { color-scheme: light dark; }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; } h2 { margin: 0; font-size: 1.1rem; } p { margin: 0.4rem 0; }
section { margin: 1.2rem 0; padding-left: 0.8rem; border-left: 5px solid #d55e00; }
.pass { border-color: #009e73; } .missing { border-color: #999; } .unsure { border-color: #e69f00; }
pre { margin: 0.2rem 0; padding: 0.3rem 0.6rem; background: #8882; font-size: 0.85rem; white-space: pre-wrap; }
"""  # noqa: E501


def places(folder: Path, students: list[Student]) -> dict[Student, Path]:
    """Names that every system accepts, and that differ by more than their case."""
    found, taken = {}, set[str]()
    for student in students:
        name = re.sub(r'[\0-\x1f<>:"/\\|?*]', "_", student.name).strip(". ")[:60] or "_"
        while name.lower() in taken:
            name += "_"
        taken.add(name.lower())
        found[student] = folder / f"{name}.html"
    return found


def _section(exercise: str, mark: Mark) -> str:
    kind = mark.result if mark.result in ("pass", "missing", "unsure") else "wrong"
    advice = {
        "missing": say("feedback-missing", name=function_name(exercise)),
        "unsure": say("feedback-unsure"),
    }
    # The heading says what a check's message begins with.
    message = re.sub(rf"^{exercise}[:：].*?(\. |。)", "", mark.message)
    lines = filter(None, [advice.get(kind), *message.splitlines(), *mark.choice.splitlines()])
    body = "".join(
        f"<pre>{escape(it.strip())}</pre>" if it.startswith("  ") else f"<p>{escape(it)}</p>"
        for it in lines
    )
    heading = say("feedback-heading", exercise=exercise, result=say(f"mark-is-{kind}"))
    return f'<section class="{kind}"><h2>{heading}</h2>{body}</section>\n'


def page(row: Row) -> str:
    title = escape(say("feedback-title", name=row.student.name)).replace("\n", " ")
    total = say("feedback-total", count=row.passed, total=len(row.marks))
    files = "".join(
        f"<li>{escape(str(it.path))}<br>{escape(say(f'left-{it.reason}'))}</li>"
        for it in row.left_out
        if it.reason != "tool"
    )
    return (
        f'<!doctype html><html lang="{_native.language()}"><meta charset="utf-8">'
        f"<title>{title} · hilo-lab</title>\n"
        f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style>\n'
        f"<h1>{title}</h1><p>{total}</p>\n"
        + "".join(_section(*it) for it in row.marks.items())
        + (f"<p>{say('mark-left-out')}</p><ul>{files}</ul>\n" if files else "")
    )
