"""Episodes that a policy plays, step by step."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab._agent import Agent
from hilo_lab._arrays import ShapeError, by_observation
from hilo_lab._env import HiLoEnv
from hilo_lab._mdp import markov_rules, model_for, on_finite_shoe
from hilo_lab._policies import Chances, of_function
from hilo_lab._rules import Rules, RulesLike
from hilo_lab._tabular_env import HiLoTabularEnv
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd

# Gives the probability of each action, from an observation and its info.
Chooser = Callable[[Any, dict[str, Any]], NDArray[np.float64]]
# An environment, its policy, and what names the state of an observation at a step.
Player = tuple[gym.Env[Any, int], Chooser, Callable[[Any, int], Any]]
MOST_STEPS = 10_000_000
OF_A_STREAK = ["pot", "unit_reward", "carry"]
COLUMNS = [
    "episode",
    "step",
    "state",
    "action",
    "probability",
    "reward",
    "next_state",
    "terminated",
]


def rollouts(
    policy: Agent | Callable[..., ArrayLike] | ArrayLike,
    rules: RulesLike = None,
    episodes: int = 1000,
    seed: int = 0,
    *,
    observe: str | None = None,
    **changes: Any,
) -> pd.DataFrame:
    """Plays episodes, and gives a row for each step, up to 10 million rows.

    ``policy`` is an `Agent`, played greedily, or a function or an array as `evaluate` takes them.
    ``state`` is what `HiLoEnv` shows. For a table with a row for each state of `mdp`, it is that
    state's number unless ``observe`` is given. The default game is the agent's, or that of `mdp`.

    ``probability`` is that of the action that was taken, and each action's own follows in a column
    such as ``probability_high``. A streak adds the ``pot`` before the step, and the step's
    ``unit_reward`` and ``carry`` (see `HiLoEnv`).
    """
    import pandas as pd

    if operator.index(episodes) < 1:
        raise ValueError(say("at-least-one", name="episodes"))
    own = policy.rules if isinstance(policy, Agent) and rules is None else rules
    game = markov_rules(own, changes)
    is_streak, too_many = (
        game.mode == "streak",
        say("python-too-many-steps", episodes=episodes, most=MOST_STEPS),
    )
    if episodes * (1 if is_streak or game.bankroll else game.deal - 1) > MOST_STEPS:
        raise ValueError(too_many)
    env, choose, name_state = _player(policy, game, observe)
    rng, rows = np.random.default_rng([seed, 1]), []
    for episode in range(episodes):
        (seen, info), is_over, step = env.reset(seed=None if episode else seed), False, 0
        while not is_over:
            chances, pot = choose(seen, info), info.get("pot")
            action = int(chances.cumsum().searchsorted(rng.random() * chances.sum(), "right"))
            following, reward, is_over, _, info = env.step(action)
            taken = (action, chances[action], reward, name_state(following, step + 1), is_over)
            riding = (pot, info["unit_reward"], info["carry"]) if is_streak else ()
            rows.append((episode, step, name_state(seen, step), *taken, *chances, *riding))
            seen, step = following, step + 1
        if len(rows) > MOST_STEPS:
            raise ValueError(too_many)
    names = [f"probability_{name.replace(' ', '_')}" for name in game.actions]
    return pd.DataFrame(rows, columns=[*COLUMNS, *names, *(OF_A_STREAK if is_streak else [])])


def _as_seen(observation: Any, _step: int) -> Any:
    return tuple(observation.tolist()) if isinstance(observation, np.ndarray) else observation


def _asking(chances: Chances) -> Chooser:
    return lambda seen, info: chances(np.array([seen]), info["action_mask"][None], 1)[0]


def _player(policy: Any, game: Rules, observe: str | None) -> Player:
    if isinstance(policy, Agent):
        if policy.rules != game:
            raise ValueError(say("python-rollouts-other-game"))
        if observe not in (None, policy.settings["observe"]):
            raise ValueError(say("python-agent-observes", observe=policy.settings["observe"]))
        env, ask = HiLoEnv(game, policy.settings["observe"]), policy._native.chances
        return env, lambda seen, _: ask(np.array(seen, np.int64).reshape(1, -1))[0], _as_seen
    if callable(policy):
        return HiLoEnv(game, observe), _asking(of_function(policy, masked=False)), _as_seen
    try:
        table = by_observation(policy, game, observe)
    except ShapeError:
        if player := _player_by_state(policy, game, observe):
            return player
        raise
    return HiLoEnv(game, table.observe), _asking(table.chances), _as_seen


def _player_by_state(policy: Any, game: Rules, observe: str | None) -> Player | None:
    if model := model_for(policy, game):
        if observe:
            agent = model.agent(policy)
            return _player(agent, game, observe) if agent.settings["observe"] == observe else None
        chances = model._chances(policy)
        return HiLoTabularEnv(game), lambda state, _: chances[state], _as_seen
    if not (table := on_finite_shoe(policy, game)) or observe not in (None, table.observe):
        return None
    cards, hands = len(game.cards), game.deal - 1

    def numbered(seen: Any, step: int) -> int:
        return min(step * cards + int(seen[0]), cards * int(hands))

    return HiLoEnv(game, table.observe), _asking(table.chances), _as_seen if observe else numbered
