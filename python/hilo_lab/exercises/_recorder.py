"""An environment that records each step that a student's learner takes."""

from __future__ import annotations

from typing import Any, NamedTuple

from hilo_lab._tabular_env import HiLoTabularEnv
from hilo_lab._text import message
from hilo_lab.exercises._faults import Fault

# No state comes twice in an episode of this game. So all the textbook variants agree on it, such as
# first-visit and every-visit Monte Carlo, and each cell that an episode changes shows one update.
GAME = {"ranks": 5, "decks": "infinite", "paytable": "even", "ties": "both", "mode": "streak"}
LADDER = [1.7, 2.6, 3.8, 5.5, 8]


class Step(NamedTuple):
    state: int
    action: int
    reward: float
    following: int
    ends: bool


class Recorder(HiLoTabularEnv):
    def __init__(self, seed: int) -> None:
        super().__init__(GAME, ladder=LADDER)
        super().reset(seed=seed)
        self.start(0)

    def start(self, episodes: int) -> None:
        """Forgets all steps, and expects this number of episodes."""
        self.s, self._wanted = None, episodes
        self.episodes: list[list[Step]] = []
        self.seeds: list[int | None] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        """The seed is only noted, so that the check sees fresh cards whatever it is."""
        self.seeds.append(seed)
        if len(self.seeds) > 3 * self._wanted + 3:
            raise Fault("wrong-episodes", message("check-too-many-episodes", wanted=self._wanted))
        self.episodes.append([])
        return super().reset()

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        if (state := self.s) is None:
            raise Fault("no-reset")
        if self.episodes[-1] and self.episodes[-1][-1].ends:
            raise Fault("steps-past-end")
        result = super().step(action)
        self.episodes[-1].append(Step(state, int(action), result[1], result[0], result[2]))
        return result

    def played(self) -> list[list[Step]]:
        """The episodes, once it is sure that they are all there and whole."""
        episodes = [steps for steps in self.episodes if steps]
        if len(episodes) != self._wanted:
            count = message("check-episodes", played=len(episodes), wanted=self._wanted)
            raise Fault("wrong-episodes", count)
        if not all(steps[-1].ends for steps in episodes):
            raise Fault("leaves-episode")
        if (
            2
            < len(seeds := [seed for seed in self.seeds if seed is not None])
            > 2 * len(set(seeds))
        ):
            raise Fault("same-seed")
        return episodes
