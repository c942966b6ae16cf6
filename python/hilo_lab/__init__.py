"""Train agents on the card game Hi-Lo, and grade any policy exactly.

>>> import hilo_lab as hilo
>>> grade = hilo.evaluate(lambda obs: (obs[:, 0] < 7).astype(int), observe="counts")
>>> grade.agent.exact
True

Wherever a function takes ``rules``, it takes `Rules`, a dict of them, a preset's name or the path
of a TOML file, and any rule as a keyword on top. Long calls release the GIL, show a progress bar
and stop on an interrupt. ``memory`` is the memory limit in MB for solving a game and for `compare`.
`set_language` chooses English or Japanese.
"""

from typing import TYPE_CHECKING, Any

import gymnasium

from hilo_lab import _native
from hilo_lab._agent import Agent, best_agent, load, train
from hilo_lab._bridge import warn as _warn
from hilo_lab._env import HiLoEnv
from hilo_lab._evaluate import evaluate
from hilo_lab._mdp import Mdp, mdp
from hilo_lab._questions import advise, audit, chance, price, solve, solve_each
from hilo_lab._results import Advice, Audit, Chance, Grade, Price, Result, Solution, Value, to_frame
from hilo_lab._rollouts import rollouts
from hilo_lab._rules import Rules
from hilo_lab._system import System, system
from hilo_lab._tabular_env import HiLoTabularEnv
from hilo_lab._text import set_language
from hilo_lab._truth import q_star, situations
from hilo_lab._vector_env import HiLoVectorEnv
from hilo_lab.exercises import Check, check

if TYPE_CHECKING:
    from hilo_lab._compare import Comparison, compare

__version__: str = _native.VERSION
__all__ = [
    "Advice",
    "Agent",
    "Audit",
    "Chance",
    "Check",
    "Comparison",
    "Grade",
    "HiLoEnv",
    "HiLoTabularEnv",
    "HiLoVectorEnv",
    "Mdp",
    "Price",
    "Result",
    "Rules",
    "Solution",
    "System",
    "Value",
    "advise",
    "audit",
    "best_agent",
    "chance",
    "check",
    "compare",
    "evaluate",
    "load",
    "mdp",
    "price",
    "q_star",
    "rollouts",
    "set_language",
    "situations",
    "solve",
    "solve_each",
    "system",
    "to_frame",
    "train",
]

try:
    _native.set_language(None)
except ValueError as _unknown:
    _warn([str(_unknown)])
gymnasium.register(
    "HiLo-v0", entry_point="hilo_lab:HiLoEnv", vector_entry_point="hilo_lab:HiLoVectorEnv"
)
gymnasium.register("HiLoTabular-v0", entry_point="hilo_lab:HiLoTabularEnv")


def __getattr__(name: str) -> Any:
    # These need pandas, which would slow every start of the command and of an environment.
    if name in ("Comparison", "compare"):
        from hilo_lab import _compare

        return getattr(_compare, name)
    raise AttributeError(f"module 'hilo_lab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
