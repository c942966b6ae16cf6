"""The Gymnasium environment."""

from __future__ import annotations

from enum import Enum
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from hilo_lab import _native
from hilo_lab._bridge import card_names, part_sizes, plain_settings, warn
from hilo_lab._oracle import Oracle
from hilo_lab._rules import Rules, RulesLike, resolve
from hilo_lab._text import say

SEEDS = 2**64
# Gymnasium reports this as `np_random_seed` once the user has assigned `np_random`.
ASSIGNED = -1


def observation_space(observer: _native.Observer, observe: str) -> gym.Space[Any]:
    if observe == "features":
        return gym.spaces.Box(0.0, 1.0, (observer.width(),), np.float32)
    sizes = part_sizes(observer)
    return gym.spaces.Discrete(sizes[0]) if len(sizes) == 1 else gym.spaces.MultiDiscrete(sizes)


RENDER_MODES = ["ansi", "human", "rgb_array"]


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(say("python-render-mode", mode=repr(render_mode), modes=RENDER_MODES))
    return render_mode


def scripted_cards(options: dict[str, Any] | None, rules: Rules, *known: str) -> list[str] | None:
    """The checked names of the cards to deal first. It warns of options that are not ``known``."""
    if not options:
        return None
    if unknown := [repr(name) for name in options if name not in ("cards", *known)]:
        warn([say("python-unknown-options", names=", ".join(unknown))])
    if options.get("cards") is None:
        return None
    names = card_names(options["cards"])
    rules._native.script(names)
    return names


def draw(scene: str) -> NDArray[np.uint8]:
    from hilo_lab._picture import picture

    return picture(scene)


class PlainSpec:
    """Converts the arguments of an environment's ``spec`` to JSON types when it is assigned."""

    def __get__(self, env: Any, _: type | None = None) -> EnvSpec | None:
        return None if env is None else env.__dict__.get("spec")

    def __set__(self, env: Any, spec: EnvSpec | None) -> None:
        if spec is not None:
            given: dict[str, Any] = {
                name: value._changes() if isinstance(value, Rules) else value
                for name, value in spec.kwargs.items()
            }
            if isinstance(given.get("autoreset_mode"), Enum):
                given["autoreset_mode"] = given["autoreset_mode"].value
            spec.kwargs = plain_settings(given)
        env.__dict__["spec"] = spec


class HiLoEnv(gym.Env[Any, int]):
    """Hi-Lo: is the next card higher or lower? Make it with ``gym.make("hilo_lab:HiLo-v0")``.

    Arguments
        ``rules`` and any rule as a keyword (see `Rules`), ``observe``, and ``render_mode``:
        ``"ansi"`` returns a line of text, ``"human"`` prints it, and ``"rgb_array"`` draws it.

    Actions
        ``Discrete``. The calls are Low 0, High 1, and Same 2 if it is offered. With several stakes
        an action is the stake's index (smallest first) times the number of calls, plus the call.
        Skip and then Cash out follow, where they exist. ``rules.actions`` names them all.

        ``info["action_mask"]`` and `action_masks` say which are allowed now. One that is not is
        played as the same call at the largest stake that the balance covers, or else as the first
        allowed action. That is a move the agent could have chosen, so it offers no way to gain;
        `hilo_lab.evaluate` does the same. An action outside the space raises ``ValueError``.

    Observations
        Cards are numbered from 0, lowest first. ``observe`` is one of:

        - ``"card"``: the shown card;
        - ``"remaining"`` (default): that, and the undealt cards (hands left on an infinite shoe);
        - ``"counts"``: the card, and the undealt cards that are lower, equal and higher;
        - ``"running-count"``: the card, the sum of the ``tags`` of the cards shown since the
          shuffle minus ``rules.lowest_count``, so that it starts at 0, and the undealt cards;
        - ``"features"``: ``counts`` as a ``Box`` from 0 to 1, for networks: a flag for each card,
          the shares of lower, equal and higher cards, and the share of the shoe that is undealt.

        With ``live_odds`` on a finite shoe it is ``"counts"``, or else ``"features"``.

        A streak adds the wins so far and, with ``max_skips``, the skips left. A bankroll adds the
        balance in whole smallest stakes, capped at the goal or at twice the bankroll. Features have
        these as fractions of their maximum, followed in a streak by ``pot / (1 + pot)`` with the
        pot in stakes. The card alone is ``Discrete``; other whole numbers are ``MultiDiscrete``.

    Rewards
        Money: an episode's rewards add up to its profit. In a streak a reward is the change in the
        pot. ``info`` has the ``"pot"`` in a streak and the ``"balance"`` with a bankroll.

        The pot is not observed, so a table cannot learn a streak's values from these rewards. After
        a step, ``info["unit_reward"]`` has the reward per unit of pot (on a ladder, in money), and
        ``info["carry"]`` the factor by which the pot grew. With the target
        ``unit_reward + carry * (not terminated) * max(Q[next])``, where the maximum is over the
        allowed actions, Q-learning converges to `hilo_lab.q_star`.

    Oracle
        With ``oracle=True``, ``info["action_values"]`` has the money that each action is expected
        to win from the hand (in a streak, from here on with perfect play), knowing every card that
        has gone. After a step, ``info["regret"]`` is what its action gave up against the best.

    Episode end
        Every end is ``terminated``: the last hand, a miss, a cash-out, the longest streak, bust,
        the goal, or ``max_hands``. Nothing is ever ``truncated``.

    Seeds
        ``reset(seed=s)`` deals episode 0 of that seed, and each later ``reset()`` the next. The
        cards never depend on the actions or on rendering. An unseeded run uses the seed
        ``np_random_seed``. Once ``np_random`` is assigned, each ``reset()`` takes a seed from it.
        ``reset(options={"cards": ["7", "K"]})`` deals the cards with those names first.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012
    rules: Rules
    spec: Any = PlainSpec()

    def __init__(
        self,
        rules: RulesLike = None,
        observe: str | None = None,
        render_mode: str | None = None,
        oracle: bool = False,
        **changes: Any,
    ) -> None:
        self.rules = resolve(rules, changes)
        self.observe = observe = self.rules._observe(observe)
        self.render_mode = checked_render_mode(render_mode)
        observer = _native.Observer(self.rules._native, observe)
        self.observation_space = observation_space(observer, observe)
        self.action_space = gym.spaces.Discrete(len(self.rules.actions))  # type: ignore[assignment]
        self._game = _native.Game(observer, None)
        self._oracle = Oracle(self.rules) if oracle else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Shuffles, and shows the first card."""
        cards = scripted_cards(options, self.rules)
        seed = int(seed) if isinstance(seed, np.integer) else seed
        super().reset(seed=seed)
        if seed is None and self.np_random_seed == ASSIGNED:
            seed = int(self.np_random.integers(SEEDS, dtype=np.uint64))
        elif seed is None and not self._game.has_started():
            seed = self.np_random_seed
        opening = self._game.reset(None if seed is None else seed % SEEDS, cards)
        if self._oracle:
            opening[1]["action_values"] = self._oracle.look(self._game)[0]
        if self.render_mode == "human":
            self.render()
        return opening

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Makes one call."""
        result = self._game.step(action)
        if self._oracle:
            result[4]["regret"] = float(self._oracle.regrets(action)[0])
            result[4]["action_values"] = self._oracle.look(self._game)[0]
        if self.render_mode == "human":
            self.render()
        return result

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now, as sb3-contrib's maskable agents ask for it."""
        return self._game.mask().astype(bool)

    def render(self) -> Any:
        """The card, the money and the calls on offer."""
        if self.render_mode == "rgb_array":
            return draw(self._game.scene())
        if self.render_mode == "human":
            print(self._game.text())
        return self._game.text() if self.render_mode == "ansi" else None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_game": self._game.saved()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._game = _native.Game(
            _native.Observer(self.rules._native, self.observe), state["_game"]
        )
