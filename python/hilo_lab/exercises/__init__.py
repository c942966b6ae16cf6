"""Eight exercises from a first course in reinforcement learning, and a check that names a mistake.

``python -m hilo_lab.exercises new DIR`` writes the stubs, and ``python -m hilo_lab.exercises mark
DIR -o marks.csv`` marks a folder of hand-ins.
"""

from hilo_lab.exercises._check import Check, check
from hilo_lab.exercises._stubs import EXERCISES, stub

__all__ = ["EXERCISES", "Check", "check", "stub"]
