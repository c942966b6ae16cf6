"""The exercises of a first course in reinforcement learning, and a check that names a mistake.

``python -m hilo_lab.exercises check FILE`` checks a script or notebook. With ``new DIR`` it writes
the stubs, and with ``mark PATH -o marks.xlsx`` it marks a class's hand-ins.
"""

from hilo_lab._checker.result import Check
from hilo_lab.exercises._check import check
from hilo_lab.exercises._stubs import EXERCISES, stub

__all__ = ["EXERCISES", "Check", "check", "stub"]
