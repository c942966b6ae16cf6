"""Judges a planner by the values and the policy that it ends with."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice, product
from typing import Any

import numpy as np

from hilo_lab._checker.backups import Backup, Model
from hilo_lab._checker.findings import Array, Fault, Finding, Passed, Task, Unsure, number
from hilo_lab._checker.plans import RETURNED, Plan, likeliest_planners, loops_in
from hilo_lab._checker.running import Run
from hilo_lab._checker.settings import check_discount, discounts, meant
from hilo_lab._text import message

# An answer may stop once no value moves by more than this.
LOOSEST_STOP = 0.001


class Judge:
    def __init__(self, run: Run, env: Any, task: Task, algorithm: str) -> None:
        self.run, self.task, self.algorithm, self.model = run, task, algorithm, Model(env)
        scope = run.watcher.scope
        self.numbers, self.loops = scope.numbers(), [*dict.fromkeys(loops_in(scope))]
        self.place = self.loops[0].place if self.loops else None
        results = run.result if isinstance(run.result, tuple) else [run.result]
        variables = [(RETURNED, it) for it in results]
        if not task.given:
            variables += [(name[-1], it) for name, it in scope.walk() if it is not env.P]
        self.plan = Plan(variables, self.model)
        # A program's own threshold is one of its small, round numbers.
        small = (it for it in (*self.numbers.values(), *scope.literals) if 0 < it <= 0.01)
        stops = [1e-6 * self.model.scale, *(it for it in small if it == float(f"{it:.1g}"))]
        self.stop = LOOSEST_STOP if task.given else max(stops)
        self.gammas = [it for it in discounts(task, self.numbers, scope.literals) if it][:6]

    def _rights(self, v: Array) -> list[Backup]:
        if self.algorithm != "policy-evaluation":
            return [Backup(gamma) for gamma in self.gammas]
        policies = (
            [self.task.given["policy"]] if "policy" in self.task.given else self.plan.policies
        )
        if not policies:
            uniform = np.full((self.model.states, self.model.actions), 1 / self.model.actions)
            policies = [*self.plan.unnamed_policies, uniform]
            # The policy may be a function. The best actions would rather be value iteration's.
            if not self._fitting([Backup(self.gammas[0])], v):
                policies.append(self._policy_behind(v))
        return [Backup(gamma, policy) for gamma, policy in product(self.gammas, policies)]

    def _policy_behind(self, v: Array) -> Array:
        """The policy that takes in each state the action whose value is nearest to the state's."""
        nearest = np.abs(Backup(self.gammas[0]).q(self.model, v) - v[:, None]).argmin(axis=1)
        return np.asarray(np.eye(self.model.actions)[nearest])

    def _fitting(self, backups: list[Backup], v: Array) -> Backup | None:
        """The first under which the values have settled, unless another fits far better."""
        residuals = np.array([backup.residuals(self.model, v).max() for backup in backups])
        fits = residuals <= min(1.01 * self.stop, max(10 * residuals.min(), 1e-6 * np.abs(v).max()))
        return backups[fits.argmax()] if fits.any() else None

    def _sweeps_done(self, rights: list[Backup], v: Array) -> int | None:
        """The number of right sweeps that give these values, if any does."""
        states = self.model.in_play
        for right, in_place in product(rights, (False, True)):
            most = 4000 // self.model.states if in_place else 2000
            for count, values in enumerate(islice(right.sweeps(self.model, in_place), most), 1):
                if np.allclose(values[states], v[states], rtol=1e-6, atol=1e-9):
                    return count
        return None

    def _explained(self, v: Array) -> Finding:
        model, rights, place = self.model, self._rights(v), self.place
        if not np.isfinite(v).all() or np.abs(v).max() > 1e6 * model.scale:
            return Fault("diverges", place=place)
        if not meant("gamma", self.task, self.numbers):
            rights.sort(key=lambda it: np.quantile(it.residuals(model, v), 0.1))
            self.gammas.sort(key=lambda it: it != rights[0].gamma)
        if self.algorithm == "policy-iteration":
            evaluations = [Backup(self.gammas[0], it) for it in self.plan.policies]
            each = [Backup(*it) for it in product(self.gammas, self.plan.policies)]
            if each and (found := self._fitting(each, v)):
                self.run.watcher.defaults.check(found.gamma, self.numbers)
            if self._fitting([*evaluations, Backup(self.gammas[0], self._policy_behind(v))], v):
                return self._wrong_policy("policy-not-optimal", rights[0], v)
            rights += evaluations
        shown = rights[0].arithmetic(model, v)
        if count := self._sweeps_done([it for it in rights if it.gamma == rights[0].gamma], v):
            if count >= 10 and not self.task.given and count in self.run.watcher.scope.literals:
                return Unsure(message("unsure-fixed-sweeps", count=count), *shown)
            return Fault("stops-too-early", *shown)
        if slip := self._fitting([slip for right in rights[:12] for slip in right.slips()], v):
            shown = replace(slip, fault=None).arithmetic(model, v)
            return Fault(slip.fault or "", *shown, place=place)
        if self.run.error and not self.run.watcher.episodes:
            return Unsure(message("unsure-unfinished"))
        knows_policy = (
            self.algorithm != "policy-evaluation" or self.plan.policies or self.task.given
        )
        has_own_rewards = any(loop.has_own_rewards for loop in self.loops)
        if (self.task.given or self.plan.has_named_values) and knows_policy and not has_own_rewards:
            return Fault("wrong-values", *shown, place=place)
        return Unsure(message("unsure-planner"), *shown, place=place)

    def _is_greedy(self, policy: Array, q: Array, margin: float = 0) -> Array:
        """For each state in play."""
        gaps = q.max(axis=1) - (policy * q).sum(axis=1)
        return np.asarray(gaps[self.model.in_play] <= margin + 1e-7 * np.abs(q).max())

    def _wrong_policy(self, fault: str, right: Backup, v: Array) -> Fault:
        model, q = self.model, right.q(self.model, v)
        policy = next((it for it in self.plan.policies if not self._is_greedy(it, q).all()), None)
        if policy is None:
            return Fault(fault, *right.arithmetic(model, v))
        state = model.in_play[int(self._is_greedy(policy, q).argmin())]
        action, values = int(policy[state].argmax()), ", ".join(map(number, q[state]))
        shown = message("check-policy", state=str(state), action=action, values=values)
        slips = [replace(right, gamma=1.0, fault="no-discount"), *right.slips()]
        for cause, used in [
            ("takes-the-lowest", -q),
            *((it.fault, it.q(model, v)) for it in slips),
        ]:
            # The slip must explain the choices, and not merely leave every action tied.
            if np.ptp(used[model.in_play], axis=1).any() and self._is_greedy(policy, used).all():
                place = self.loops[-1].place if self.loops else None
                return Fault(fault, message(f"fault-{cause}"), shown, place=place)
        return Fault(fault, shown)

    def _passed(self, right: Backup, v: Array) -> Passed:
        model, plan = self.model, self.plan
        self.run.watcher.defaults.check(right.gamma, self.numbers)
        try:
            check_discount(right.gamma, self.task, self.numbers, self.place)
        except Fault as fault:
            gamma = meant("gamma", self.task, self.numbers)[0]
            fault.details += (*replace(right, gamma=gamma).arithmetic(model, v),)
            raise
        error, q = right.residuals(model, v).max(), right.q(model, v)
        has_policy = right.policy is None and any(np.ptp(it[model.in_play]) for it in plan.policies)
        policies = [*plan.policies, *plan.unnamed_policies]
        if has_policy and not any(self._is_greedy(it, q, 2 * error).all() for it in policies):
            raise self._wrong_policy("policy-not-greedy", right, v)
        if isinstance(self.run.error, Fault) and self.run.error.name == "timeout":
            raise Unsure(message("unsure-unfinished"))
        found = message(
            "check-values",
            count=len(model.in_play),
            gamma=number(right.gamma),
            error=f"{error:.1g}",
            has_policy=has_policy,
        )
        is_optimal = right.policy is not None and self._fitting([Backup(right.gamma)], v)
        algorithm = self.task.algorithm or ("policy-iteration" if is_optimal else self.algorithm)
        ignores_ends = bool(self.loops) and not any(loop.heeds_ends for loop in self.loops)
        return Passed(algorithm, [found], ["ignores-terminated"] * ignores_ends)

    def judged(self) -> Passed:
        if not self.plan.values:
            raise Fault("wrong-shape") if self.task.given else Unsure(message("unsure-no-table"))
        faults = []
        for v in (it for it in self.plan.values if it[self.model.in_play].any()):
            rights = self._rights(v)
            if (found := self._fitting([*rights, *rights[0].slips()], v)) and not found.fault:
                try:
                    return self._passed(found, v)
                except Fault as fault:
                    faults.append(fault)
        raise faults[0] if faults else self._explained(self.plan.values[0])


def judged(run: Run, envs: list[Any], task: Task) -> Passed:
    findings: list[Finding] = []
    algorithms = [task.algorithm] if task.algorithm else likeliest_planners(run.watcher.scope)
    for algorithm, env in product(algorithms, envs):
        try:
            return Judge(run, env, task, algorithm).judged()
        except Finding as finding:
            finding.algorithm = algorithm
            findings.append(finding)
    # Without being told the algorithm, only a mistake with a name is sure.
    if not task.algorithm and len(algorithms) > 1 and all(it.rank for it in findings):
        raise Unsure(message("unsure-planner"))
    raise min(findings, key=lambda it: it.rank)
