"""Runs the built-in and user-written learners of a comparison, locally or on an executor."""

from __future__ import annotations

import json
import operator
import uuid
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Executor, Future, as_completed
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from hilo_lab import _native
from hilo_lab._agent import Agent
from hilo_lab._bridge import Bar, watched
from hilo_lab._evaluate import evaluate
from hilo_lab._own_learners import Learner
from hilo_lab._rules import Rules
from hilo_lab._text import say

UNFINISHED = "null"


def _run_own(
    learner: Learner, job: dict[str, Any], observe: str | None, memory: int | None
) -> dict[str, Any]:
    rules = Rules._wrap(_native.Rules(json.dumps(job["rules"])))
    episodes, seed = job["settings"]["episodes"], job["settings"]["seed"]
    result, curve = learner(rules, job["settings"]), list[dict[str, Any]]()
    for point in result if isinstance(result, Iterator) else [(episodes, result)]:
        if not isinstance(point, tuple) or len(point) != 2 or point[1] is None:
            raise TypeError(say("python-learner-no-policy"))
        done, policy = operator.index(point[0]), point[1]
        if done <= (curve[-1]["episodes"] if curve else -1):
            raise ValueError(say("python-learner-episodes", done=done))
        view = None if isinstance(policy, Agent) else observe
        grade = evaluate(policy, rules, observe=view, memory=memory).to_dict()
        curve.append({"episodes": done, **grade["agent"]})
    if not curve:
        raise ValueError(say("python-learner-nothing"))
    values = {name: grade[name] for name in ("agent", "best_for_observation")}
    return {"seed": seed, "exploring": None, "curve": curve, **values}


def _run(
    job: str, learner: Learner | None, has_observe: bool, memory: int | None, _attempt: str
) -> str:
    if learner is None:
        with watched(False, memory) as work:
            return _native.run_job(job, work)
    parts = json.loads(job)
    try:
        observe = parts["settings"]["observe"] if has_observe else None
        return json.dumps(_run_own(learner, parts, observe, memory))
    except Exception as cause:
        raise RuntimeError(f"{parts['label']}: {type(cause).__name__}: {cause}") from cause


@dataclass
class Runner:
    """Collects each run as JSON, and the errors of those that failed."""

    plan: _native.Plan
    own: Mapping[str, Learner]
    # Whether the user gave or varied `observe`. If not, it is inferred from a Q array's shape.
    has_observe: bool
    progress: bool
    memory: int | None
    failures: list[Exception] = field(default_factory=list)

    def _outcome(self, attempt: Callable[..., str], *arguments: Any) -> str:
        try:
            return attempt(*arguments)
        except Exception as failure:
            self.failures.append(failure)
            return UNFINISHED

    def here(self, jobs: int | None) -> list[str]:
        """Built-in learners run on threads. User-written ones take turns: they may share state."""
        with watched(self.progress, self.memory) as work:
            runs, diverged = self.plan.run(jobs, work)
        self.failures += map(FloatingPointError, diverged)
        all_jobs = enumerate(self.plan.jobs() if self.own else [])
        own = [(at, job, name) for at, (job, name) in all_jobs if name]
        with closing(Bar(self.progress)) as bar:
            for done, (at, job, name) in enumerate(own):
                bar("comparing", done, len(own))
                rest = (self.has_observe, self.memory, "")
                runs[at] = self._outcome(_run, job, self.own[name], *rest)
        return runs

    def elsewhere(self, executor: Executor) -> list[str]:
        bar = Bar(self.progress)
        futures: list[Future[str]] = []
        try:
            # Dask treats calls with equal arguments as one task, even if that task was just
            # cancelled. A random argument makes these calls new.
            shared = (self.has_observe, self.memory, uuid.uuid4().hex)
            for job, name in self.plan.jobs():
                futures.append(executor.submit(_run, job, self.own.get(name or ""), *shared))
            for done, _ in enumerate(as_completed(futures), start=1):
                bar("comparing", done, len(futures))
            return [self._outcome(future.result) for future in futures]
        finally:
            bar.close()
            for future in futures:
                if not future.done():
                    future.cancel()
