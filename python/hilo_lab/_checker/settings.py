"""A program's own α, γ and ε. What it uses is measured; names only say what it meant to use."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

import numpy as np

from hilo_lab._checker.findings import Array, Fault, Place, Task, number
from hilo_lab._checker.scope import Name, Numbers
from hilo_lab._text import message

ROLES = {
    "gamma": r"gamma|discount|γ|^df$",
    "alpha": r"alpha|α|(^|_)(lr|eta)($|_)|learn\w*rate|step_?size",
    "epsilon": r"(^|_)(eps|epsilon|ε|explor\w*)($|_)|^e$",
}
# With one of these words, a name stands for a limit or a rate of a decay.
_OF_A_DECAY = r"min|max|start|end|init|final|decay|floor|last|first|dec$|step$|0$"


def has_role(name: str, role: str) -> bool:
    """Whether this is a usual name for the setting itself."""
    return bool(re.search(ROLES[role], name, re.I)) and not re.search(_OF_A_DECAY, name, re.I)


def series(moments: Sequence[Numbers]) -> dict[Name, Array]:
    """Each number's value at these moments, which is NaN where it had none."""
    names = dict.fromkeys(
        name for numbers in moments[:: len(moments) // 20 + 1] for name in numbers
    )
    return {name: np.array([numbers.get(name, np.nan) for numbers in moments]) for name in names}


def meant(role: str, task: Task, numbers: Numbers) -> list[float]:
    """The values that the program was given for a setting, or else gives it by name."""
    if role in task.given:
        return [task.given[role]]
    found = (value for name, value in reversed(numbers.items()) if has_role(name[-1], role))
    return [*dict.fromkeys(value for value in found if 0 <= value <= 1)]


def discounts(task: Task, numbers: Numbers, literals: Iterable[float]) -> list[float]:
    """Each number that could be the program's γ, the likeliest first."""
    # Any other number that is this small, or that is not short, is something else.
    others = {it for it in (*numbers.values(), *literals) if 0.005 < it < 1 and it == round(it, 6)}
    return [
        *dict.fromkeys([*meant("gamma", task, numbers), 1.0, *sorted(others, reverse=True)[:12]])
    ]


def check_discount(used: float, task: Task, numbers: Numbers, place: Place | None) -> None:
    wanted = meant("gamma", task, numbers)
    if wanted and not np.isclose(used, wanted).any():
        fault = "no-discount" if used == 1 else "fixed-gamma" if task.given else "wrong-discount"
        found = message("check-setting", name="γ", used=number(used), wanted=number(wanted[0]))
        raise Fault(fault, found, place=place)


def check_step_size(
    used: Array, gamma: float, task: Task, numbers: Numbers, place: Place | None
) -> list[str]:
    """Refuses a constant α that is not the one meant, and gives the remarks on any other."""
    if np.ptp(used) > 1e-3 * used.max():
        return ["own-step-size"] if "alpha" in task.given else []
    alpha, wanted = float(np.median(used)), np.array(meant("alpha", task, numbers))

    def is_among(value: float, values: Array | list[float]) -> bool:
        return bool(np.isclose(value, values, rtol=1e-3).any())

    if is_among(alpha, meant("gamma", task, numbers)) and is_among(gamma, wanted) and alpha > gamma:
        fault = "swapped-settings"
    elif not wanted.size or is_among(alpha, wanted):
        return []
    elif is_among(alpha, [1]):
        fault = "no-step-size"
    elif "alpha" in task.given or is_among(
        alpha, [*(1 - wanted), *wanted**2, *wanted * gamma, gamma]
    ):
        fault = "wrong-step-size"
    else:
        return []
    found = message("check-setting", name="α", used=number(alpha), wanted=number(wanted.min()))
    raise Fault(fault, found, place=place)
