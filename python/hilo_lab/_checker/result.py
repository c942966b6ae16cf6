"""The result of a check."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from hilo_lab._checker.findings import Fault, Finding, Passed
from hilo_lab._text import say, worded


@dataclass(frozen=True)
class Check:
    """It is true only if the ``verdict`` is ``right``, and not if that is ``wrong`` or ``unsure``.

    ``algorithm`` is what the program carries out, if that is known. ``fault`` is a short fixed name
    for its mistake, and ``line`` is that of a wrong update. ``remarks`` are short fixed names for
    habits that are right here and would go wrong elsewhere.
    """

    verdict: Literal["right", "wrong", "unsure"]
    message: str
    algorithm: str | None = None
    fault: str | None = None
    line: int | None = None
    remarks: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.verdict == "right"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.message


def result_of(judge: Callable[[], Passed], wanted: str | None) -> Check:
    try:
        # Dividing by an error of 0 is how a rule comes not to fit.
        with np.errstate(all="ignore"):
            passed = judge()
    except Finding as finding:
        name = wanted or finding.algorithm
        if not isinstance(finding, Fault):
            return Check("unsure", say("check-unsure", name=wanted, cause=finding))
        line = finding.place.line if finding.place else None
        text = say("check-failed", name=name, cause=finding)
        return Check("wrong", text, finding.other_algorithm, finding.name, line)
    except Exception as error:
        cause = say("unsure-failure", cause=repr(error))
        return Check("unsure", say("check-unsure", name=wanted, cause=cause))
    remarks = tuple(dict.fromkeys(passed.remarks))
    lines = [
        *map(worded, passed.details),
        *(say("check-remark", remark=say(f"remark-{it}")) for it in remarks),
    ]
    return Check(
        "right",
        say("check-passed", name=passed.algorithm, details="\n".join(lines)),
        passed.algorithm,
        remarks=remarks,
    )
