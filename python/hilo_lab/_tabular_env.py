"""The Gymnasium environment with numbered states and a table of transitions."""

from __future__ import annotations

from typing import Any

import gymnasium as gym
import numpy as np

from hilo_lab._env import PlainSpec, scripted_cards
from hilo_lab._mdp import mdp
from hilo_lab._rules import RulesLike
from hilo_lab._text import say


class HiLoTabularEnv(gym.Env[int, int]):
    """Hi-Lo in the style of FrozenLake: ``gym.make("hilo_lab:HiLoTabular-v0", rules="cliff")``.

    States and actions are ``Discrete``. ``P[state][action]`` lists each ``(probability, next
    state, reward, terminated)``, and every step is drawn from it. ``initial_state_distrib`` has
    the chance of each first state, and ``model`` is the same game as arrays (see `Mdp`). The
    default game is that of `mdp`, with an infinite shoe. In a streak, ``info`` has the ``"pot"``,
    and after a step ``"unit_reward"`` and ``"carry"``, as that of `HiLoEnv` has.

    ``reset(options={"cards": ["7", "K"]})`` deals the cards with those names first.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012
    spec: Any = PlainSpec()

    def __init__(
        self, rules: RulesLike = None, render_mode: str | None = None, **changes: Any
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(say("python-render-mode", mode=repr(render_mode), modes=["ansi"]))
        self.model, self.render_mode = mdp(rules, **changes), render_mode
        self.rules, self.P = self.model.rules, self.model.table()
        self.initial_state_distrib = self.model.start.copy()
        self.observation_space, self.action_space = map(gym.spaces.Discrete, self.model.shape)  # type: ignore[assignment]
        self._is_streak = self.rules.mode == "streak"
        self.s: int | None = None
        self._script: list[int] = []

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        """Shuffles, and gives the first state."""
        script = self.rules._native.script(scripted_cards(options, self.rules) or [])
        seed = int(seed) if isinstance(seed, np.integer) else seed
        super().reset(seed=seed)
        # The opening states have the numbers of their cards.
        drawn = int(self.initial_state_distrib.cumsum().searchsorted(self.np_random.random()))
        self.s, *self._script = script or [drawn]
        info = self._info(self.initial_state_distrib[self.s])
        return self.s, info | ({"pot": self.model._pot(self.s)} if self._is_streak else {})

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        """Makes one call."""
        if self.s is None:
            raise gym.error.ResetNeeded(say("python-reset-first"))
        outcomes = self.P[self.s].get(np.asarray(action).item() if np.size(action) == 1 else -1)
        if outcomes is None:
            raise ValueError(say("python-action-outside", action=action, last=len(self.P[0]) - 1))
        if self._script:
            outcomes = self.model._turning(self.s, action, self._script.pop(0))
        rest = self.np_random.random()
        drawn = (outcome for outcome in outcomes if (rest := rest - outcome[0]) < 0)
        state, (probability, self.s, reward, is_over) = self.s, next(drawn, outcomes[-1])
        info = self._info(probability)
        if self._is_streak:
            step = (state, int(np.asarray(action).item()), self.s, reward)
            info["unit_reward"], info["carry"] = self.model._unit_rewards[step]
            info["pot"] = self.model._pot(state) + reward
        return self.s, reward, bool(is_over), False, info

    def _info(self, probability: float) -> dict[str, Any]:
        return {"prob": float(probability), "action_mask": self.action_masks().astype(np.int8)}

    def action_masks(self) -> np.typing.NDArray[np.bool_]:
        """Which actions are allowed now. Any other is played as one of these."""
        return np.array(self.model.allowed[self.s or 0])

    def render(self) -> Any:
        """The state in words."""
        row = self.model.states.iloc[self.s or 0]
        return (
            ", ".join(f"{name}={part}" for name, part in row.items()) if self.render_mode else None
        )
