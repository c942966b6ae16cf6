"""Episodes that a policy plays, step by step."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike, NDArray

from hilo_lab._agent import Agent
from hilo_lab._env import HiLoEnv
from hilo_lab._policies import of_function
from hilo_lab._rules import Rules, RulesLike, resolve
from hilo_lab._tabular_env import HiLoTabularEnv
from hilo_lab._text import say

if TYPE_CHECKING:
    import pandas as pd

# Gives the probability of each action, from an observation and its info.
Chooser = Callable[[Any, dict[str, Any]], NDArray[np.float64]]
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
    """Plays episodes, and gives a row for each step.

    ``policy`` is a table ``policy[state, action]`` of probabilities for `mdp`, or an action for
    each of its states. It may also be an `Agent`, played greedily, or a function as `evaluate`
    takes it; ``state`` is then what `HiLoEnv` shows. ``probability`` is that of the action that
    was taken, and each action's own follows in a column such as ``probability_high``.
    """
    import pandas as pd

    if episodes < 1:
        raise ValueError(say("at-least-one", name="episodes"))
    game = resolve(policy.rules if isinstance(policy, Agent) and rules is None else rules, changes)
    env, choose = _player(policy, game, observe)
    rng, rows = np.random.default_rng([seed, 1]), []
    for episode in range(episodes):
        (seen, info), is_over, step = env.reset(seed=None if episode else seed), False, 0
        while not is_over:
            chances = choose(seen, info)
            action = int(chances.cumsum().searchsorted(rng.random() * chances.sum(), "right"))
            following, reward, is_over, _, info = env.step(action)
            taken = (action, chances[action], reward, _plain(following), is_over)
            rows.append((episode, step, _plain(seen), *taken, *chances))
            seen, step = following, step + 1
    names = [f"probability_{name.replace(' ', '_')}" for name in game.actions]
    return pd.DataFrame(rows, columns=[*COLUMNS, *names])


def _plain(observation: Any) -> Any:
    return tuple(observation.tolist()) if isinstance(observation, np.ndarray) else observation


def _player(policy: Any, game: Rules, observe: str | None) -> tuple[gym.Env[Any, int], Chooser]:
    if isinstance(policy, Agent):
        if policy.rules != game:
            raise ValueError(say("python-rollouts-other-game"))
        env, ask = HiLoEnv(game, policy.settings["observe"]), policy._native.chances
        return env, lambda seen, _: ask(np.array(seen, dtype=np.int64).reshape(1, -1))[0]
    if callable(policy):
        env, chances = HiLoEnv(game, observe), of_function(policy, masked=False)
        return env, lambda seen, info: chances(np.array([seen]), info["action_mask"][None], 1)[0]
    tabular = HiLoTabularEnv(game)
    # This refuses rows that are not probabilities.
    tabular.model.values(policy)
    table = tabular.model._chances(policy)
    return tabular, lambda state, _: table[state]
