"""Names a user's own learners in a comparison, and gives each the keywords that it takes."""

from __future__ import annotations

import inspect
import itertools
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from hilo_lab import _native
from hilo_lab._bridge import plain, varied_values
from hilo_lab._policies import name_of
from hilo_lab._rules import Rules


@dataclass(frozen=True)
class Learner:
    """A function of ``(rules, episodes, seed)``, with one value for each keyword of its own."""

    name: str
    function: Callable[..., Any]
    keywords: dict[str, Any] = field(default_factory=dict)
    # Our learning settings that the user gave, and that the function takes too.
    shared: tuple[str, ...] = ()

    def __call__(self, rules: Rules, settings: Mapping[str, Any]) -> Any:
        shared = {name: settings[name] for name in self.shared if name in settings}
        return self.function(
            rules, settings["episodes"], settings["seed"], **shared, **self.keywords
        )


def _takes(function: Callable[..., Any], keyword: str) -> bool:
    try:
        parameters = list(inspect.signature(function).parameters.values())[3:]
    except ValueError:
        return False
    return any(each.name == keyword or each.kind is each.VAR_KEYWORD for each in parameters)


def _named(algorithms: Iterable[Any]) -> list[tuple[Any, Any]]:
    """Each algorithm after its name. A dict gives the names of the user's own."""
    if isinstance(algorithms, Mapping):
        return [(str(name) if callable(it) else it, it) for name, it in algorithms.items()]
    return [(name_of(getattr(it, "func", it)) if callable(it) else it, it) for it in algorithms]


def take_learners(vary: dict[str, Any], given: dict[str, Any]) -> dict[str, Learner]:
    """Takes the user's learners and their keywords out of the settings, and leaves their labels."""
    if callable(given.get("algorithm")) and "algorithm" not in vary:
        vary["algorithm"] = [given.pop("algorithm")]
    if not isinstance(vary.get("algorithm"), Iterable) or isinstance(vary["algorithm"], str):
        return {}
    algorithms, labels = _named(vary["algorithm"]), []
    learners: dict[str, Learner] = {}
    for name, function in algorithms:
        if not callable(function):
            labels.append(name)
            continue
        name = f"own {name}" if re.sub("[_ ]", "-", name.lower()) in _native.ALGORITHMS else name
        if any(learner.name == name for learner in learners.values()):
            name = f"{name} {len({learner.name for learner in learners.values()}) + 1}"
        taken = [each for each in (*given, *vary) if _takes(function, each)]
        own = [each for each in taken if not _native.is_setting(each)]
        shared = tuple(
            each for each in taken if each not in (*own, "algorithm", "episodes", "seed")
        )
        varied = {each: varied_values(each, vary[each]) for each in own if each in vary}
        for values in itertools.product(*varied.values()):
            chosen = dict(zip(varied, values, strict=True))
            labels.append(" ".join([name, *(f"{each}={value}" for each, value in chosen.items())]))
            keywords = {each: given[each] for each in own if each in given} | chosen
            learners[labels[-1]] = Learner(name, function, keywords, shared)
    for keyword in {each for learner in learners.values() for each in learner.keywords}:
        vary.pop(keyword, None)
        given.pop(keyword, None)
    vary["algorithm"] = labels
    return learners


def columns_of(learners: Mapping[str, Learner]) -> dict[str, dict[str, Any]]:
    """For each learner's label, the columns that stand for it in a result."""

    def cell(value: Any) -> Any:
        return (
            plain(value, "") if isinstance(value, bool | int | float | str | None) else repr(value)
        )

    return {
        label: {"algorithm": it.name} | {name: cell(value) for name, value in it.keywords.items()}
        for label, it in learners.items()
    }
