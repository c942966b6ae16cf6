"""Checks a function: an answer to an exercise, or any function of the environment alone."""

from __future__ import annotations

import copy
import inspect
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from hilo_lab._checker import bandit, calculations, learning, planning, weighted_means
from hilo_lab._checker.choices import Choices
from hilo_lab._checker.findings import PLANNERS, WITHOUT_A_GAME, Array, Fault, Passed, Task, Unsure
from hilo_lab._checker.games import Practice
from hilo_lab._checker.programs import judged_program
from hilo_lab._checker.running import Run, crash, watched
from hilo_lab._checker.settings import has_role
from hilo_lab._checker.snapshots import cells, copied
from hilo_lab._checker.table import tables_of
from hilo_lab._checker.watcher import JUDGED
from hilo_lab._text import message
from hilo_lab.exercises._stubs import EXERCISES

# None of these is a usual default, so that a value written into the code shows.
SETTINGS = {"alpha": 0.35, "gamma": 0.83, "epsilon": 0.25, "n": 3, "episodes": 260}
# A planner's states, actions, γ and range of rewards. The second problem has only costs, and shares
# no number with the first.
PROBLEMS = ((7, 3, 0.9, (-1, 3)), (8, 4, 0.75, (-5, -2.5)))
_NAMES = {
    "env": r"env(ironment)?|game",
    "P": r"P|transitions?|model",
    "episodes": r"\w*(episodes?|epochs|iterations)\w*",
    "n": r"n(_?steps?)?",
    "rng": r"rng|generator",
    "behaviour": r"behaviou?r(_policy)?|b|mu",
    "target": r"target(_policy)?|pi",
    "policy": r"policy|pi",
    "table": r"q|v|theta|q_?table|values?",
}
Function = Callable[..., Any]


def _role(name: str, wanted: list[str]) -> str | None:
    if (
        setting := next((it for it in ("alpha", "gamma", "epsilon") if has_role(name, it)), None)
    ) in wanted:
        return setting
    roles = (role for role, usual in _NAMES.items() if re.fullmatch(usual, name, re.I))
    return next((role for role in roles if role in wanted or role in ("env", "P")), None)


def _caller(
    function: Function, algorithm: str
) -> tuple[Callable[[dict[str, Any]], Any], list[str]]:
    """A way to call a function, by its parameters' names or by position, and what it takes."""
    wanted = [
        "table" if it in ("q", "v", "theta") else it for it in EXERCISES[algorithm].split(", ")
    ]
    signature = inspect.signature(function)
    named = {
        name: it
        for name, it in signature.parameters.items()
        if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)
    }
    roles = {name: role for name in named if (role := _role(name, wanted))}
    has_all = all(name in roles or it.default is not it.empty for name, it in named.items())
    is_plain = len(named) == len(signature.parameters) and all(
        it.kind != it.POSITIONAL_ONLY for it in named.values()
    )
    if (
        has_all
        and is_plain
        and len({*roles.values()}) == len(roles)
        and {"env", "P"} & {*roles.values()}
    ):
        return lambda given: function(**{name: given[role] for name, role in roles.items()}), [
            *roles.values()
        ]
    for roles_taken in (wanted, ["env"]):
        try:
            signature.bind(*roles_taken)
        except TypeError:
            continue
        return lambda given: function(*(given[role] for role in roles_taken)), roles_taken  # noqa: B023
    raise Fault("wrong-parameters", message("check-parameters", names=EXERCISES[algorithm]))


def _policy(rng: np.random.Generator, env: Practice) -> Any:
    shares = [0.6, 0.3, 0.1] if env.nA == 3 else [0.4, 0.3, 0.2, 0.1]
    return rng.permuted(np.tile(shares, (env.nS, 1)), axis=1)


def _returned(run: Run) -> Array:
    table = run.result[0] if isinstance(run.result, tuple) else run.result
    return np.array([it for _, it in cells(copied(table))])


class Exam:
    def __init__(self, function: Function, algorithm: str, seed: int, seconds: float) -> None:
        self.algorithm, self.seed, self.seconds, self.function = algorithm, seed, seconds, function
        self.call, self.roles = _caller(function, algorithm)

    def _run(self, env: Practice, given: dict[str, Any]) -> Run:
        """Tries the old Gym's ways too, and gives the first run that does not crash."""
        errors = []
        for habits in [("answer",), ("answer", "step"), ("answer", "step", "reset")]:
            env.action_space.seed(self.seed)
            rng = np.random.default_rng([self.seed, 1])
            arguments = copy.deepcopy(given) | {"env": env, "P": env.P, "rng": rng}
            work = partial(self.call, arguments)
            run = watched(work, self.seed, self.seconds, habits, self.function)
            if not isinstance(run.error, Exception) or not run.watcher.resets:
                break
            errors.append(run.error)
        if run.error:
            raise crash(errors[0] if errors else run.error)
        if run.result is None:
            raise Fault("no-result")
        return run

    def _task(self, given: dict[str, Any]) -> Task:
        return Task(
            self.algorithm,
            {role: it for role, it in given.items() if role in self.roles} | {"is_answer": True},
        )

    def _remarks(self) -> list[str]:
        return ["own-parameters"] * (len(self.roles) < len(EXERCISES[self.algorithm].split(", ")))

    def planner(self) -> Passed:
        rng = np.random.default_rng(self.seed)
        for states, actions, gamma, pay in PROBLEMS:
            env = Practice(self.seed, states, actions, pay)
            given = {"gamma": gamma, "policy": _policy(rng, env)}
            run = self._run(env, given)
            passed = planning.judged(
                run,
                [Practice(self.seed, states, actions, pay)],
                self._task(given),
            )
            first = _returned(run)
            is_policy = np.isin(first, range(actions)).all() or first.size > states
            if self.algorithm == "policy-iteration" and not is_policy:
                raise Fault("no-policy-first")
        return replace(passed, remarks=passed.remarks + self._remarks())

    def learner(self) -> Passed:
        env, rng = Practice(self.seed), np.random.default_rng(self.seed)
        shape = {"q": (env.nS, env.nA), "theta": (env.nS, env.nA), "v": (env.nS,)}
        (name,) = shape.keys() & EXERCISES[self.algorithm].split(", ")
        size = (2,) * (self.algorithm == "double-q") + shape[name]
        table = rng.uniform(0.1, 0.6, size) * rng.choice([-1, 1], size)
        table[(slice(None),) * (len(size) == 3) + (-1,)] = 0
        given = (
            SETTINGS
            | {"table": table}
            | {it: _policy(rng, env) for it in ("policy", "behaviour", "target")}
        )
        run, task = self._run(env, given), self._task(given)
        episodes = run.watcher.episodes
        if "episodes" in self.roles and len(episodes) != given["episodes"]:
            raise Fault(
                "wrong-episodes",
                message("check-episodes", played=len(episodes), wanted=given["episodes"]),
            )
        if not all(it.steps[-1].terminated for it in episodes if it.kind in JUDGED):
            raise Fault("leaves-episode")
        returned = _returned(run)
        if returned.size == table.size and (returned == table.ravel()).all():
            raise Fault("learns-nothing")
        if {"behaviour", "target", "gamma"} <= {*self.roles}:
            return self._off_policy(env, given, run)
        passed, learned = learning.judged(run, task)
        remarks = passed.remarks + self._remarks()
        if learned:
            last = learned.values[:, :-1].ravel()
            if (
                not np.isclose(last[last != 0, None], np.append(returned, 0), atol=1e-5)
                .any(axis=1)
                .all()
            ):
                raise Fault("wrong-shape")
            is_given = np.isclose(learned.at_start[..., None], table[table != 0]).any()
            remarks += ["own-table"] * ("table" in self.roles and not is_given)
        if "epsilon" in self.roles and "epsilon-decays" not in remarks:
            self._check_without_exploration(env, given)
        return replace(passed, remarks=remarks)

    def _off_policy(self, env: Practice, given: dict[str, Any], run: Run) -> Passed:
        try:
            passed = weighted_means.judged(run.watcher.episodes, given, _returned(run))
        except Fault as fault:
            # The updates may show which mistake it is, and its line.
            with suppress(Unsure):
                if fault.name == "wrong-values":
                    learning.judged(run, self._task(given))
            raise
        # A target that never takes some actions gives weights of 0.
        target = given["target"] * (given["target"] > 0.2)
        given = given | {"target": target / target.sum(axis=1, keepdims=True), "episodes": 60}
        run = self._run(env, given)
        weighted_means.judged(run.watcher.episodes, given, _returned(run))
        return replace(passed, remarks=self._remarks())

    def _check_without_exploration(self, env: Practice, given: dict[str, Any]) -> None:
        """An answer's own ε may be too near the given one to tell by counting, but not near 0."""
        run = self._run(env, given | {"epsilon": 0.0, "episodes": 50})
        for table in [*tables_of(run.watcher, env.nA)][:1]:
            choices = Choices(table, Task(self.algorithm))
            if (share := (choices.actions != choices.greedy)[choices.is_clear].mean()) > 0.07:
                raise Fault(
                    "fixed-epsilon", message("check-share-without-epsilon", got=f"{share:.0%}")
                )


def _without_a_game(function: Function, exercise: str, seed: int, seconds: float) -> Passed:
    names = EXERCISES[exercise].split(", ")
    signature = inspect.signature(function)
    try:
        signature.bind(*names)
    except TypeError:
        raise Fault("wrong-parameters", message("verbatim", text=f"({', '.join(names)})")) from None
    order = [*signature.parameters] if signature.parameters.keys() == {*names} else names

    def call(given: dict[str, Any]) -> Array:
        work = partial(function, *(copy.copy(given[name]) for name in order))
        run = watched(work, seed, seconds, ("answer",), function)
        if run.error:
            raise crash(run.error)
        if run.result is None:
            raise Fault("no-result")
        result = (
            run.result[0]
            if isinstance(run.result, tuple) and not np.isscalar(run.result[0])
            else run.result
        )
        try:
            found = np.ravel(
                [result[it] for it in sorted(result)] if isinstance(result, dict) else result
            )
            return found if found.dtype.kind == "i" else found.astype(float)
        except (TypeError, ValueError):
            raise Fault("wrong-shape") from None

    return (
        bandit.judged(call, seed)
        if exercise == "bandit"
        else calculations.judged(call, exercise, seed)
    )


def judged_function(function: Function, algorithm: str | None, seed: int, seconds: float) -> Passed:
    if algorithm in WITHOUT_A_GAME:
        return _without_a_game(function, algorithm, seed, seconds)
    exam = Exam(function, algorithm, seed, seconds) if algorithm else None
    if exam and len(exam.roles) > 1:
        return exam.planner() if algorithm in PLANNERS else exam.learner()
    signature = inspect.signature(function)
    try:
        (name,) = signature.bind(None).arguments
    except TypeError:
        raise Unsure(message("unsure-name-the-exercise")) from None

    def run(habits: tuple[str, ...]) -> Run:
        env = Practice(seed)
        env.action_space.seed(seed)
        work = partial(function, env.P if name == "P" else env)
        done = watched(work, seed, seconds, habits, function)
        done.envs.append(env)
        return done

    return judged_program(run, Task(algorithm))
