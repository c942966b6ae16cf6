"""What each exercise asks for."""

import textwrap
from collections.abc import Collection

from hilo_lab._text import message, say, worded

_PREDICTION = "env, policy, v, episodes, alpha, gamma, rng"
_CONTROL = "env, q, episodes, alpha, gamma, epsilon, rng"
# The parameters of each exercise's function.
EXERCISES = {
    "policy-evaluation": "P, policy, gamma",
    "value-iteration": "P, gamma",
    "mc-prediction": _PREDICTION,
    "td-prediction": _PREDICTION,
    "sarsa": _CONTROL,
    "q-learning": _CONTROL,
    "expected-sarsa": _CONTROL,
    "reinforce": "env, theta, episodes, alpha, gamma, rng",
}
# An answer can be checked against these algorithms too.
PARAMETERS = EXERCISES | {
    "policy-iteration": "P, gamma",
    "mc-control": _CONTROL,
    "off-policy-mc": "env, behaviour, target, v, episodes, gamma, rng",
    "n-step-sarsa": "env, q, episodes, n, alpha, gamma, epsilon, rng",
    "double-q": _CONTROL,
}


def known(exercise: str, names: Collection[str] = EXERCISES) -> str:
    """The exercise's own name, which may have been written with underscores."""
    name = str(exercise).replace("_", "-").lower()
    if name not in names:
        raise ValueError(say("check-unknown", name=repr(exercise), known=", ".join(names)))
    return name


def function_name(exercise: str) -> str:
    return exercise.replace("-", "_")


# The exercise that a function of each name answers.
FUNCTIONS = {function_name(exercise): exercise for exercise in EXERCISES}


def stub(exercise: str, language: str | None = None) -> str:
    """The source of an exercise's function, with its task as the docstring and no body yet."""
    exercise = known(exercise)
    parameters = EXERCISES[exercise]
    given = message("stub-planning" if parameters.startswith("P") else "stub-learning")
    task, rest = (worded(part, language) for part in (message(f"stub-task-{exercise}"), given))
    # Japanese has no spaces to break at, so each of its sentences gets a line.
    lines = [*task.replace("。", "。\n").splitlines(), "", *rest.replace("。", "。\n").splitlines()]
    text = "\n".join(line if "。" in line else textwrap.fill(line, 88) for line in lines)
    body = f'"""{text}\n"""\nraise NotImplementedError\n'
    return f"def {function_name(exercise)}({parameters}):\n{textwrap.indent(body, '    ')}"
