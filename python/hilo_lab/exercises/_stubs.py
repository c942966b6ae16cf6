"""What each exercise asks for."""

import textwrap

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
    "bandit": "pull, actions, steps, epsilon, rng",
    "policy-iteration": "P, gamma",
    "mc-control": _CONTROL,
    "off-policy-mc": "env, behaviour, target, v, episodes, gamma, rng",
    "n-step-sarsa": "env, q, episodes, n, alpha, gamma, epsilon, rng",
    "double-q": _CONTROL,
    "linear-update": "w, x, target, alpha",
    "dqn-targets": "rewards, next_q, terminated, gamma",
}


def known(exercise: str) -> str:
    """The exercise's own name, which may have been written with underscores."""
    name = str(exercise).replace("_", "-").lower()
    if name not in EXERCISES:
        raise ValueError(say("check-unknown", name=repr(exercise), known=", ".join(EXERCISES)))
    return name


def function_name(exercise: str) -> str:
    return exercise.replace("-", "_")


# The exercise that a function of each name answers. Students' saved notebooks may have linear_step.
FUNCTIONS = {function_name(it): it for it in EXERCISES} | {"linear_step": "linear-update"}


def stub(exercise: str, language: str | None = None) -> str:
    """The source of an exercise's function, with its task as the docstring and no body yet."""
    exercise = known(exercise)
    parameters = EXERCISES[exercise]
    given = {"P": [message("stub-planning")], "env": [message("stub-learning")]}
    parts = [message(f"stub-task-{exercise}"), *given.get(parameters.partition(",")[0], [])]
    whole = "\n\n".join(worded(part, language).replace("。", "。\n").strip() for part in parts)
    # Japanese has no spaces to break at, so each of its sentences gets a line.
    text = "\n".join(
        line if "。" in line else textwrap.fill(line, 88) for line in whole.split("\n")
    )
    body = f'"""{text}\n"""\nraise NotImplementedError\n'
    return f"def {function_name(exercise)}({parameters}):\n{textwrap.indent(body, '    ')}"
