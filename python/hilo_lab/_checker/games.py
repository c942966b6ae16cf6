"""The environments that a program may use, and what the check needs to know of each."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.toy_text import BlackjackEnv, CliffWalkingEnv, FrozenLakeEnv, TaxiEnv

from hilo_lab._checker.snapshots import key_of
from hilo_lab._env import HiLoEnv
from hilo_lab._tabular_env import HiLoTabularEnv

STATES = 10


class Practice(gym.Env[int, int]):
    """The game of the exercises: a small random MDP with loops. Its last state is final."""

    def __init__(
        self,
        seed: int,
        states: int = STATES + 1,
        actions: int = 3,
        pay: tuple[float, float] = (-1, 3),
    ) -> None:
        rng, last = np.random.default_rng(seed), states - 1

        def outcomes() -> list[tuple[float, int, float, bool]]:
            chances = rng.permutation([0.5, 0.25, 0.1]).tolist()
            first, second = rng.choice(last, 2, replace=False).tolist()
            *rewards, final = rng.uniform(*pay, 4).round(1).tolist()
            # As in FrozenLake, a next state can be listed twice.
            going = zip(chances, (first, second, first), rewards, [False] * 3, strict=True)
            return [(0.15, last, round(final + 2, 1), True), *going]

        self.P = {state: {action: outcomes() for action in range(actions)} for state in range(last)}
        self.P[last] = {action: [(1.0, last, 0.0, True)] for action in range(actions)}
        # The last action is clearly the best in one state, so that leaving it out shows.
        self.P[1][actions - 1] = [(*it[:2], pay[1] + 2, it[3]) for it in self.P[1][actions - 1]]
        self.initial_state_distrib = (np.arange(states) < last) / last
        self.observation_space, self.action_space = map(gym.spaces.Discrete, (states, actions))  # type: ignore[assignment]
        self.env, self.nS, self.nA = self, states, actions


GAMES: tuple[Any, ...] = (
    *(FrozenLakeEnv, TaxiEnv, CliffWalkingEnv, BlackjackEnv),
    *(HiLoEnv, HiLoTabularEnv, Practice),
)


def in_play(env: Any) -> list[int]:
    """The states of ``env.P`` in which an action can come to be taken."""
    found = np.flatnonzero(env.initial_state_distrib).tolist()
    known = set(found)
    for state in found:
        for outcomes in env.P[state].values():
            new = {int(it[1]) for it in outcomes if not it[3]} - known
            known |= new
            found += new
    return sorted(found)


class Board:
    """A few real observations of a game, between which the check moves as it likes."""

    def __init__(self, env: Any, reset: Callable[..., Any], step: Callable[..., Any]) -> None:
        self.actions, self.info = int(env.action_space.n), {"prob": 1.0}
        self.has_time_limit = isinstance(env, FrozenLakeEnv | TaxiEnv | Practice)
        # In most of our games an episode has a set length, which a program may rely on.
        self.may_be_counted = isinstance(env, HiLoEnv | HiLoTabularEnv)
        # Whether it is harmless to play on after the end.
        self.absorbs = isinstance(env, FrozenLakeEnv)
        self.start, self.is_random = None, True
        rng = np.random.default_rng(0)
        if hasattr(env, "P"):
            states, starts = in_play(env), np.flatnonzero(env.initial_state_distrib)
            listed = [outcomes for state in states for outcomes in env.P[state].values()]
            ends = {int(it[1]): it[2] for outcomes in listed for it in outcomes if it[3]}
            # Each final observation, with the reward that it really comes with.
            self.ends = [*ends.items()]
            self.is_random = any(len(outcomes) > 1 for outcomes in listed)
            self.start = int(starts[0]) if len(starts) == 1 else None
            states = sorted(rng.permutation(states).tolist(), key=lambda it: it != self.start)
            self.states = states[:STATES]
            self.varies = self.is_random or self.start is None
        else:
            self._explore(env, reset, step, rng)
            self.varies = True

    def _explore(
        self,
        env: Any,
        reset: Callable[..., Any],
        step: Callable[..., Any],
        rng: np.random.Generator,
    ) -> None:
        seen, self.ends = [reset(env, seed=0)[0]], []
        while len(seen) < 600 or not self.ends:
            observation, reward, terminated, _, self.info = step(
                env, int(rng.integers(self.actions))
            )
            self.ends += [(observation, reward)] * terminated
            seen.append(reset(env)[0] if terminated else observation)
        if isinstance(env, BlackjackEnv):
            # The textbook's programs leave out the sums on which nobody sticks.
            seen = [observation for observation in seen if observation[0] >= 12]
        # Observations that differ in every part stay apart in a table that leaves a part out.
        self.states, parts = [], set[Any]()
        choices = {key_of(observation): observation for observation in seen}
        while choices and len(self.states) < STATES:
            key = max(choices, key=lambda key: len({*enumerate(key)} - parts))
            parts |= {*enumerate(key)}
            self.states.append(choices.pop(key))
        if isinstance(env, BlackjackEnv):
            # After a stick, the last observation is a state in play.
            self.ends = [(state, 1.0) for state in self.states]
