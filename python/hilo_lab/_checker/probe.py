"""Stands in for a game's dynamics, with episodes that show what a learner computes."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any

import numpy as np

from hilo_lab._checker.findings import Array, Fault
from hilo_lab._checker.games import Board
from hilo_lab._checker.snapshots import key_of
from hilo_lab._checker.watcher import JUDGED, Enough, Episode, Step, Watcher
from hilo_lab._text import say

LENGTHS = (2, 3, 4, 5, 6, 7, 10)
# The rewards' mean changes its sign this often, so that the best action changes, and its sign.
SEASON = 20
MOST_STEPS_PAST_END, MOST_IDLE_RESETS = 1_000, 1_000


class Probe:
    def __init__(self, watcher: Watcher, seed: int, habits: tuple[str, ...] = ()) -> None:
        """``habits`` suit the game to a program. With `step` and `reset` those answer as the old
        Gym's did, with `whole` the rewards are integers, and with `long` no episode is short."""
        self.watcher, self.habits = watcher, habits
        # That of the game on which the program learns.
        self.board: Any = None
        self.remarks = ["old-gym"] if "step" in habits else []
        self._rng, self._boards = np.random.default_rng([seed, 2]), dict[Any, Board]()
        self._episode: Episode | None = None
        self._path: list[Any] = []
        self._steps_past_end = 0

    def reset(
        self, env: Any, real: tuple[Callable[..., Any], Callable[..., Any]], seed: int | None
    ) -> Any:
        game = (type(env), id(getattr(env, "P", None)))
        if game not in self._boards:
            self._boards[game] = Board(env, *real)
            self.watcher.ignored.add(game[1])
        if self.watcher.resets > 3 * len(self.watcher.episodes) + MOST_IDLE_RESETS:
            raise Enough
        board, self._episode = self._boards[game], self.watcher.begin(seed)
        self.board = board if self._episode.kind in ("search", *JUDGED) else self.board or board
        self._board, self._steps_past_end = board, 0
        self._path, self._last_reward = self._drawn(board, self._episode.kind)
        # A program with exploring starts changes one of these.
        env.s, self._hand = self._path[0], getattr(env, "player", None)
        observation = copy.copy(self._path[0])
        return observation if "reset" in self.habits else (observation, self._info(env.s, 0.0))

    def _drawn(self, board: Board, kind: str) -> tuple[list[Any], float]:
        rng, count = self._rng, len(board.states)
        end, reward = board.ends[int(rng.random() * len(board.ends))]
        if kind == "short" and "long" in self.habits:
            return [*(board.states[at % count] for at in range(30)), end], reward
        if kind == "short":
            return [board.states[int(rng.random() * count) * (board.start is None)], end], reward
        if kind == "ties":
            return [board.states[0], board.states[-1], end], reward
        # The last state stays untouched for the episodes that make its values equal.
        order = rng.permutation(count - (kind == "search")).tolist()
        if board.start is not None:
            order.sort(key=bool)
        if kind == "repeats" or (kind == "search" and len(self.watcher.episodes) % 3 == 2):
            order[1:] = rng.choice(order[:3], rng.integers(3, 7)).tolist()
        else:
            del order[8 if kind == "window" else rng.choice(LENGTHS) :]
        path = [board.states[place] for place in order]
        return [*path, path[0] if kind == "ends-in-play" else end], reward

    def _mask(self, state: Any) -> Array:
        """It allows every action, so that a learner which heeds it chooses as any other does, or
        else every second one."""
        mask = np.ones(self._board.actions, np.int8)
        if self._episode and self._episode.kind == "masked":
            mask[hash(key_of(state)) % 2 :: 2] = 0
        return mask

    def _info(self, state: Any, reward: float) -> dict[str, Any]:
        own = {"action_mask": self._mask(state), "unit_reward": reward, "carry": 1.0}
        return self._board.info | own

    def step(self, env: Any, action: Any) -> Any:
        if (episode := self._episode) is None:
            raise Fault("no-reset")
        taken, at = np.asarray(action), len(episode.steps)
        if taken.size != 1 or taken.item() not in range(self._board.actions):
            raise ValueError(
                say("python-action-outside", action=action, last=self._board.actions - 1)
            )
        if at + 1 == len(self._path):
            return self._past_end()
        if at == 0:
            has_new_hand = getattr(env, "player", None) is not self._hand
            self._path[0] = env._get_obs() if has_new_hand else env.s
        if at and episode.steps[-1].truncated and "ignores-truncated" not in self.remarks:
            self.remarks.append("ignores-truncated")
        state, env.s = self._path[at : at + 2]
        terminated = at + 2 == len(self._path)
        may_cut = episode.kind == "cut" and self._board.has_time_limit and "step" not in self.habits
        truncated = may_cut and at + 3 == len(self._path)
        mean = 0.35 if len(self.watcher.episodes) // SEASON % 2 else -0.35
        reward = round(mean + 1.2 * (self._rng.random() - 0.5), 3) or 0.001
        if episode.kind == "ties" and terminated:
            reward = -0.5
        if "whole" in self.habits:
            reward = round(30 * reward) or 1
        # A loop may wait for Taxi's last reward, as in ``while reward != 20``.
        if terminated and self._last_reward == 20 and 20 in self.watcher.scope.literals:
            reward = self._last_reward
        ends = (terminated, truncated, self._mask(env.s))
        step = Step(key_of(state), int(taken.item()), reward, key_of(env.s), *ends)
        self.watcher.took(episode, step)
        return self._answer(env.s, reward, terminated, truncated)

    def _past_end(self) -> Any:
        """The loop may be waiting for a real final state, and so gets one."""
        self._steps_past_end += 1
        end, reward = max(self._board.ends, key=lambda end: end[1])
        if self._steps_past_end == 1:
            return self._answer(end, reward, True, False)
        if not self._board.absorbs or self._steps_past_end > MOST_STEPS_PAST_END:
            raise Fault("steps-past-end")
        return self._answer(end, 0.0, True, False)

    def _answer(self, observation: Any, reward: float, terminated: bool, truncated: bool) -> Any:
        ends = (terminated,) if "step" in self.habits else (terminated, truncated)
        return copy.copy(observation), reward, *ends, self._info(observation, reward)
