"""Grades any policy: an agent, a function, an object with memory, or an array."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

from numpy.typing import ArrayLike

from hilo_lab import _native
from hilo_lab._agent import Agent, load
from hilo_lab._arrays import ShapeError, by_observation
from hilo_lab._bridge import StrPath, warn, watched
from hilo_lab._mdp import markov_rules, model_for, on_finite_shoe
from hilo_lab._policies import PolicyWithMemory, Remembering, of_function
from hilo_lab._results import Grade
from hilo_lab._rules import RulesLike, resolve
from hilo_lab._text import say


def evaluate(
    policy: Agent | StrPath | PolicyWithMemory | Callable[..., ArrayLike] | ArrayLike,
    rules: RulesLike = None,
    *,
    observe: str | None = None,
    masked: bool = False,
    epsilon: float = 0.0,
    simulate: int | None = None,
    seed: int = 0,
    memory: int | None = None,
    **changes: Any,
) -> Grade:
    """The exact expected profit of a policy, beside chance and perfect play.

    ``policy`` is one of:

    - an `Agent` or its file, played greedily; its own rules are the default;
    - a function from a batch of observations, as `HiLoEnv` gives them for ``observe``, to an
      action or a row of action probabilities for each. With ``masked=True`` it also gets the
      action masks. An action that is not allowed means what it means in the environment. It is
      asked again in other orders and batches, and refused if its answers change;
    - an object with memory: ``reset(n)`` starts ``n`` games, and ``act`` is called like such a
      function on every hand, with a row for each game. It plays ``simulate`` episodes (10,000 by
      default). Its value is an estimate: that of perfect play, minus the exact cost of each call
      that it made;
    - an array, shaped like `Agent.q`: the action, then each part of the observation. The action
      may also come last, as in ``q[state, action]`` for the states of `mdp`, whose game is then
      the default. If all its rows are probabilities, it is played as it stands. Any other array
      holds Q values, and is played greedily among the allowed actions.

    ``epsilon`` grades the policy as it plays when it explores, and ``simulate`` also plays that
    many episodes for the risk. With a bankroll on a finite shoe, a game too large to solve, or
    ``features`` that show a streak's pot, the value is simulated and ``exact`` is False.

    >>> grade = evaluate(lambda obs: (obs[:, 0] < 7).astype(int), "even", observe="counts")
    >>> round(grade.agent.per_episode, 3)
    25.846
    """
    options = _native.GradeOptions(epsilon, simulate, seed)
    if isinstance(policy, str | os.PathLike):
        policy = load(policy)
    if masked and not (callable(policy) or isinstance(policy, PolicyWithMemory)):
        warn([say("python-masked")])
    if isinstance(policy, Agent):
        if observe not in (None, policy.settings["observe"]):
            raise ValueError(say("python-agent-observes", observe=policy.settings["observe"]))
        game = resolve(policy.rules if rules is None else rules, changes)
        with watched(memory=memory) as work:
            return Grade._parse(policy._native.grade(game._native, options, work))

    game = resolve(rules, changes)
    if isinstance(policy, type):
        raise TypeError(say("python-policy-is-a-class", name=policy.__name__))
    if isinstance(policy, PolicyWithMemory):
        observer = _native.Observer(game._native, game._observe(observe))
        with watched(memory=memory) as work:
            asked = Remembering(policy, masked)
            return Grade._parse(_native.grade_with_memory(asked, observer, options, work))
    if callable(policy):
        chances, is_sound = of_function(policy, masked), False
    else:
        try:
            table = by_observation(policy, game, observe)
        except ShapeError:
            # A table for the states of `mdp` is graded in the game that `mdp` has by default.
            game = markov_rules(rules, changes)
            if model := model_for(policy, game):
                simulation: Any = {"epsilon": epsilon, "simulate": simulate, "seed": seed}
                agent = model.agent(policy)
                if observe not in (None, agent.settings["observe"]):
                    raise
                return evaluate(agent, memory=memory, **simulation)
            if not (dealt := on_finite_shoe(policy, game)) or observe not in (None, dealt.observe):
                raise
            table = dealt
        observe, chances, is_sound = table.observe, table.chances, True
    observer = _native.Observer(game._native, game._observe(observe))
    with watched(memory=memory) as work:
        return Grade._parse(_native.grade_function(chances, is_sound, observer, options, work))
