"""Lets a script run as it stands, without a screen, a user, or some of its packages."""

from __future__ import annotations

import builtins
import os
import sys
import time
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

import gymnasium as gym
import tqdm

from hilo_lab._checker.scope import is_users

_CHANGING = ("os.remove", "os.rename", "os.truncate")


class _StandIns(Loader):
    """Gives a mock for a package that the program imports and that is not installed."""

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        frame = sys._getframe(1)
        while frame.f_back and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        is_wanted = is_users(frame.f_code.co_filename)
        return ModuleSpec(name, self, is_package=True) if is_wanted else None

    def create_module(self, spec: ModuleSpec) -> Any:
        return MagicMock(name=spec.name, __all__=[])

    def exec_module(self, module: Any) -> None:
        pass


def _protect_files_outside(folder: Path) -> None:
    """What a program learns under the check is worthless, and must not replace its real results."""
    started = time.time()

    def audit(event: str, given: tuple[Any, ...]) -> None:
        if event in _CHANGING or (event == "open" and given[2] & (os.O_WRONLY | os.O_RDWR)):
            for name in given[: 1 + (event == "os.rename")]:
                path = Path(
                    os.fsdecode(name) if isinstance(name, str | bytes | Path) else ""
                ).resolve()
                if folder not in path.parents and path.is_file() and path.stat().st_mtime < started:
                    raise PermissionError(path)

    sys.addaudithook(audit)


def _accept_the_old_gym(is_old: list[bool]) -> None:
    real = gym.make

    def make(id: Any, *given: Any, **options: Any) -> Any:
        if isinstance(id, str) and id not in gym.registry:
            id = max(
                (it for it, spec in gym.registry.items() if spec.name == id.split("-v")[0]),
                default=id,
            )
        options = {
            name: it for name, it in options.items() if name not in ("render_mode", "new_step_api")
        }
        env: Any = real(id, *given, **options | {"disable_env_checker": True})
        game = env.unwrapped
        game.nS, game.nA = (
            getattr(it, "n", None) for it in (env.observation_space, env.action_space)
        )
        game.seed = lambda *_: None
        if is_old[0]:
            game.env, game._max_episode_steps = game, env.spec.max_episode_steps
        return game if is_old[0] else env

    def passed_on(wrapper: Any, name: str) -> Any:
        return getattr(vars(wrapper).get("env"), name)

    gym.make, gym.Wrapper.__getattr__ = make, passed_on  # type: ignore[attr-defined]
    gym.wrappers.RecordVideo = lambda env, *_, **__: env  # type: ignore[assignment, misc]
    for name, module in [*sys.modules.items()]:
        if name.partition(".")[0] == "gymnasium":
            sys.modules[name.replace("gymnasium", "gym", 1)] = module


def arrange(folder: Path, is_old: list[bool]) -> None:
    """``is_old`` holds whether environments are to be bare, as the old Gym's step needs them."""
    import hilo_lab

    _accept_the_old_gym(is_old)
    _protect_files_outside(folder)
    sys.meta_path.append(_StandIns())
    # A notebook's progress bar needs Jupyter's widgets.
    sys.modules["tqdm.notebook"] = tqdm
    vars(tqdm).update(notebook=tqdm, tqdm_notebook=tqdm.tqdm, tnrange=tqdm.trange)
    time.sleep, builtins.input = lambda *_: None, lambda *_: ""
    # A file of answers checks them itself when it is run, and in a language of its own.
    vars(hilo_lab).update(dict.fromkeys(("check", "set_language"), lambda *_, **__: True))
