"""Many environments in one native call."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hilo_lab import _native
from hilo_lab._env import (
    ASSIGNED,
    SEEDS,
    HiLoEnv,
    PlainSpec,
    checked_render_mode,
    draw,
    observation_space,
    scripted_cards,
)
from hilo_lab._oracle import Oracle
from hilo_lab._rules import RulesLike, resolve
from hilo_lab._text import say

# The shoes of all games together may hold this many cards, which take about 400 MB.
MOST_CARDS = 100_000_000
AFTER_A_RESET = {"unit_reward": 0.0, "carry": 1.0}
# Those two figures for each game of a streak. In other games the list is empty.
PerPot = list[NDArray[np.float64]]


class HiLoVectorEnv(gym.vector.VectorEnv[Any, Any, Any]):
    """``num_envs`` copies of `HiLoEnv` that step together: ``gym.make_vec("hilo_lab:HiLo-v0")``.

    It plays exactly as Gymnasium's ``SyncVectorEnv`` of single ones does: ``reset(seed=s)`` gives
    game ``i`` the seed ``s + i``, and ``autoreset_mode`` is next-step unless another is asked for.
    Every array that it returns is new, and never changes afterwards. ``max_episode_steps``
    truncates episodes as ``TimeLimit`` does.
    """

    spec: Any = PlainSpec()

    def __init__(
        self,
        num_envs: int = 1,
        rules: RulesLike = None,
        observe: str | None = None,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        oracle: bool = False,
        **changes: Any,
    ) -> None:
        self.rules, self.num_envs = resolve(rules, changes), operator.index(num_envs)
        decks = 1 if self.rules.decks == "infinite" else self.rules.decks
        most = MOST_CARDS // max(self.rules.ranks * self.rules.suits * decks, self.rules.deal, 100)
        if not 1 <= self.num_envs <= most:
            raise ValueError(
                say("out-of-range", name="num_envs", value=num_envs, least=1, most=most)
            )
        if max_episode_steps is not None and operator.index(max_episode_steps) < 1:
            raise ValueError(say("at-least-one", name="max_episode_steps"))
        observe = self.rules._observe(observe)
        self.observe, self.max_episode_steps = observe, max_episode_steps
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**HiLoEnv.metadata, "autoreset_mode": self.autoreset_mode}
        observer = _native.Observer(self.rules._native, observe)
        self.single_observation_space = observation_space(observer, observe)
        self.single_action_space = gym.spaces.Discrete(len(self.rules.actions))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._games = _native.Games(observer, self.num_envs, max_episode_steps)
        self._oracle = Oracle(self.rules) if oracle else None
        self._have_ended = np.zeros(self.num_envs, dtype=bool)
        self._has_started = self._has_seeds = False
        self._everywhere = np.ones(self.num_envs, dtype=bool)
        self._resets_next_step = self.autoreset_mode is AutoresetMode.NEXT_STEP

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """Shuffles every game, or those in ``options["reset_mask"]``. Each gets any ``cards``."""
        cards = scripted_cards(options, self.rules, "reset_mask")
        seeds: list[int | None] = [None] * self.num_envs
        if not self._has_seeds:
            first = self.np_random_seed or 0
            self._games.seed_next([(first + index) % SEEDS for index in range(self.num_envs)])
            self._has_seeds = True
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = [int(seed) + index for index in range(self.num_envs)]
        elif seed is not None:
            seeds = list(seed)
        chosen = np.asarray((options or {}).get("reset_mask", self._everywhere), dtype=bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(say("python-one-for-each-game", count=self.num_envs))
        if not self._has_started:
            chosen, self._has_started = self._everywhere, True
        wrapped = [None if each is None else int(each) % SEEDS for each in seeds]
        self._games.reset(
            [(index, wrapped[index]) for index in np.flatnonzero(chosen).tolist()], cards
        )
        self._have_ended = self._have_ended & ~chosen
        figures = AFTER_A_RESET.values() if self.rules.mode == "streak" else []
        per_pot = [np.full(self.num_envs, figure) for figure in figures]
        return self._with_info(self._games.observe(), chosen, per_pot)

    @property
    def np_random(self) -> np.random.Generator:
        """Assigning a generator decides the episodes that follow."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed, self._has_seeds = value, ASSIGNED, True
        self._games.seed_next(value.integers(SEEDS, size=self.num_envs, dtype=np.uint64).tolist())

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Makes one call in each game."""
        calls = np.asarray(actions)
        if calls.shape != (self.num_envs,) or calls.dtype.kind not in "iub":
            raise ValueError(
                say(
                    "python-wrong-actions",
                    dtype=calls.dtype,
                    shape=calls.shape,
                    count=str(self.num_envs),
                )
            )
        if not self._has_started:
            raise gym.error.ResetNeeded(say("python-reset-first"))
        calls = np.ascontiguousarray(calls, dtype=np.int64)
        observed, rewards, ends, cuts, per_pot = self._games.step(calls, self._resets_next_step)
        final: dict[str, Any] = {}
        regrets = self._regrets(self._oracle, calls, ends | cuts) if self._oracle else None
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (ends | cuts).any():
            final, observed = self._reset_ended(observed, ends | cuts, per_pot)
        observations, info = self._with_info(observed, self._everywhere, per_pot)
        if regrets is not None:
            # As in SyncVectorEnv, a game that was just reset has only the info of its reset.
            ended = final.get("_final_info", ~self._everywhere)
            self._put(info, "regret", regrets[0].copy(), regrets[1] & ~ended)
            if final:
                self._put(final["final_info"], "regret", regrets[0], ended)
        if self.render_mode == "human":
            self.render()
        return observations, rewards, ends, cuts, info | final

    def _regrets(
        self, oracle: Oracle, calls: NDArray[np.int64], ends: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Each game's regret in this step, and which games made a call instead of being reset."""
        have_played, self._have_ended = ~self._have_ended, ends & self._resets_next_step
        return oracle.regrets(calls), have_played

    def _reset_ended(
        self, observed: _native.Observed, ends: NDArray[np.bool_], per_pot: PerPot
    ) -> tuple[dict[str, Any], _native.Observed]:
        observations, info = self._with_info(observed, ends, [rows.copy() for rows in per_pot])
        for rows, figure in zip(per_pot, AFTER_A_RESET.values(), strict=False):
            rows[ends] = figure
        ended = np.flatnonzero(ends).tolist()
        last = np.full(self.num_envs, None, dtype=object)
        for index in ended:
            last[index] = observations[index]
        self._games.reset([(index, None) for index in ended], None)
        final = {"final_obs": last, "_final_obs": ends.copy()}
        return final | {"final_info": info, "_final_info": ends.copy()}, self._games.observe()

    def _with_info(
        self, observed: _native.Observed, where: NDArray[np.bool_], per_pot: PerPot
    ) -> tuple[Any, dict[str, Any]]:
        observations, masks, money = observed
        info: dict[str, Any] = {}
        self._put(info, "action_mask", masks, where)
        if money is not None:
            name, amounts = money
            self._put(info, name, amounts, where)
            for key, rows in zip(AFTER_A_RESET, per_pot, strict=False):
                self._put(info, key, rows, where)
        if self._oracle:
            self._put(info, "action_values", self._oracle.look(self._games), where)
        return observations, info

    def _put(
        self, info: dict[str, Any], key: str, rows: NDArray[Any], where: NDArray[np.bool_]
    ) -> None:
        """Adds ``rows`` to ``info`` in Gymnasium's form: ``_key`` marks the games that have one."""
        # An ordinary step covers every game, and saves the cost of masking.
        if where is not self._everywhere:
            rows[~where] = 0
        info[key], info[f"_{key}"] = rows, where.copy()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now: a row for each game."""
        return self._games.observe()[1].astype(bool)

    def render(self) -> Any:
        """A line of text or an image for each game."""
        if self.render_mode == "rgb_array":
            return tuple(map(draw, self._games.scenes()))
        if self.render_mode == "human":
            print(*self._games.texts(), sep="\n")
        return tuple(self._games.texts()) if self.render_mode == "ansi" else None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_games": self._games.saved()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        observer = _native.Observer(self.rules._native, self.observe)
        self._games = _native.Games(observer, self.num_envs, self.max_episode_steps)
        self._games.restore(state["_games"])
