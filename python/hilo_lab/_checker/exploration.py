"""Judges a learner's exploration by counting the actions that are not greedy."""

from __future__ import annotations

import linecache
import re

import numpy as np

from hilo_lab._checker.choices import Choices, leader, steady_leader
from hilo_lab._checker.findings import Array, Fault, Unsure, course_of
from hilo_lab._text import Message, message

# With a higher ε than this, too few actions are greedy to be checked.
NEARLY_RANDOM = 0.8
_OF_A_DECAY = re.compile("decay|eps.*(min|end|final)|(min|end|final).*eps", re.I)
_BODY_OF_A_BRANCH = re.compile(r"^(\s*(if|elif|else)\b.*?):\s.*")
_OF_THE_RATE = ("inverted-exploration", "never-greedy", "wrong-exploration")
# What was found, and the remarks on it.
Found = tuple[Message, list[str]]


def _too_random(may_decay_by_step: bool, *details: Message) -> Unsure:
    doubt = Unsure(message("unsure-too-random"), *details)
    doubt.habit = "long" if may_decay_by_step else None
    return doubt


class Judge:
    def __init__(
        self, choices: Choices, algorithm: str, has_ended: bool, lines: set[tuple[str, int]]
    ) -> None:
        """``has_ended`` says whether the training was seen to its end, and ``lines`` ran in it."""
        self.lines = lines
        self.choices, self.has_ended, self.named = choices, has_ended, [*choices.named.values()]
        self.is_on_policy = algorithm not in ("q-learning", "double-q")
        self.is_given = "epsilon" in choices.task.given
        self.strays = choices.is_clear & (choices.actions != choices.greedy)
        self.means_to_decay = any(_OF_A_DECAY.search(name[-1]) for name in choices.moments[-1])

    def _share(self, among: Array) -> Message:
        got, count = f"{self.strays[among].mean():.0%}", self.choices.count
        if not self.named:
            return message("check-share-explored", got=got)
        used = self.named[0][among].clip(0, 1)
        due, epsilon = f"{used.mean() * (1 - 1 / count):.0%}", course_of(used)
        return message(
            "check-share-not-greedy", got=got, wanted=due, epsilon=epsilon, actions=count
        )

    def judged(self) -> Found:
        choices = self.choices
        if choices.is_clear.sum() < 100:
            raise Unsure(message("unsure-few-choices"))
        for epsilon in self.named:
            if choices.follows(epsilon):
                return self._with_epsilon(epsilon)
            # Some authors' ε is the chance of the greedy action. It is then high, or it rises.
            may_be_inverse = not self.is_given and epsilon[-1] >= max(epsilon[0], 0.5)
            if may_be_inverse and choices.follows(1 - epsilon):
                return self._with_epsilon(1 - epsilon)
        try:
            self._check_known_slips()
            return self._with_other_rate() if choices.prefers_greedy() else self._at_random()
        except Fault as fault:
            if fault.name in _OF_THE_RATE and self._leaves_epsilon_unused():
                raise Unsure(message("unsure-unused-epsilon"), *fault.details[1:]) from None
            raise

    def _leaves_epsilon_unused(self) -> bool:
        """Whether the program has an ε, and no line that ran compares it or computes with it."""
        names = "|".join(key[0][-1] for key in self.choices.named if isinstance(key, tuple))
        use = rf"[-<>*/]=?[\s(]*[\w.\[\"']*\b({names})\b|\b({names})\b[\s\])\"']*[<>/]|binomial"
        lines = (linecache.getline(*it).partition("#")[0] for it in self.lines)
        sure_to_run = (_BODY_OF_A_BRANCH.sub(r"\1", it) for it in lines)
        is_used = any(re.search(use, it) for it in sure_to_run)
        return bool(names) and not self.is_given and not is_used

    def _with_epsilon(self, epsilon: Array) -> Found:
        choices, found = (
            self.choices,
            message("check-epsilon", epsilon=course_of(epsilon.clip(0, 1))),
        )
        for action in range(choices.count):
            could = self.strays & (choices.greedy != action)
            if could.sum() > 12 * (choices.count - 1) and action not in choices.actions[could]:
                raise Fault("explores-some-actions", message("check-untried", action=action))
        if self.is_given and not choices.follows(epsilon, among=choices.is_first):
            raise Fault("wrong-first-action")
        if epsilon[-1] > max(epsilon[0] + 0.05, 0.5) or epsilon[-1] > epsilon[0] >= 1:
            raise Fault("growing-exploration", found)
        if not self.strays.any() and epsilon.max() < 0.01:
            raise Unsure(message("unsure-no-exploration"))
        if epsilon[choices.is_late].min() < NEARLY_RANDOM or choices.prefers_greedy():
            return found, ["epsilon-decays"] if self.is_given and np.ptp(epsilon) else []
        if not (np.ptp(epsilon) or self.means_to_decay or self.is_on_policy):
            return found, ["random-behaviour"]
        if self.has_ended and not np.ptp(epsilon):
            raise Fault("never-greedy", found)
        raise _too_random(bool(np.diff(epsilon)[~choices.is_first[1:]].any()), found)

    def _check_known_slips(self) -> None:
        choices, actions = self.choices, self.choices.actions
        if not self.strays.any():
            # With exploring starts, only an episode's first action is random.
            firsts = choices.is_first & (choices.greedy >= 0)
            if not self.is_given and (actions != choices.greedy)[firsts].any():
                return
            if self.named:
                raise Fault("no-exploration", self._share(choices.is_clear))
            raise Unsure(message("unsure-no-exploration"))
        is_random = choices.follows(np.ones(len(actions)))
        if any(choices.follows(1 - it) and (it.min() < 0.15 or not is_random) for it in self.named):
            raise Fault("inverted-exploration", self._share(choices.is_late))
        halves = np.moveaxis(choices.values, 2, 0)
        for fault, greedy in [
            ("takes-the-lowest", steady_leader(-halves.sum(axis=0))),
            ("acts-on-another-state", leader(choices.last_rows)),
            ("acts-on-old-values", leader(choices.starting_rows)),
            *(("acts-on-one-table", steady_leader(half)) for half in halves),
        ]:
            # Only the steps on which the two ways of choosing differ can tell them apart.
            follows = (actions == greedy)[
                choices.is_late & (greedy >= 0) & (greedy != choices.greedy)
            ]
            if len(follows) >= 30 and follows.mean() > max(0.6, 1.5 / choices.count):
                raise Fault(fault)

    def _at_random(self) -> Found:
        if self.named or (self.has_ended and self.is_on_policy and not self.means_to_decay):
            raise Fault("never-greedy", self._share(self.choices.is_late))
        if self.means_to_decay or self.is_on_policy:
            raise _too_random(may_decay_by_step=True)
        return self._share(self.choices.is_clear), ["random-behaviour"]

    def _with_other_rate(self) -> Found:
        """A decay may be written in place, and a softmax or added noise needs no ε."""
        choices, share = self.choices, self._share(self.choices.is_late)
        late = self.strays[choices.is_late].mean()
        early = self.strays[choices.is_clear & (choices.period == 0)].mean()
        highest = max((it[choices.is_late].mean() for it in self.named), default=0.35)
        if self.is_given and not late < 0.6 * early < 0.7 * highest:
            raise Fault("wrong-exploration", self._share(choices.is_clear))
        is_falling = late < 0.9 * early
        if late > highest and self.named:
            # A program may act at random while no value is above 0, which here is far more often.
            is_positive = (choices.values[:, 0].sum(axis=1).max(axis=1) > 0) & ~choices.is_first
            may_be_right = any(choices.follows(it, among=is_positive) for it in self.named)
            may_be_floor = is_falling and not self.has_ended and not any(map(np.ptp, self.named))
            if may_be_right or may_be_floor:
                raise Unsure(message("unsure-exploration"), share)
            raise Fault("wrong-exploration", share)
        if (
            late > highest
            and not is_falling
            and not any(map(choices.follows, choices.numbers.values()))
        ):
            raise Unsure(message("unsure-exploration"), share)
        found = message("check-share-explored", got=f"{self.strays[choices.is_clear].mean():.0%}")
        return found, ["epsilon-decays"] * self.is_given
