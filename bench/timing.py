"""Timing in turns, and tables of ratios."""

import os
import subprocess
import time
from collections.abc import Callable
from functools import partial


def fastest(timed: dict[str, Callable[[], object]], repeats: int = 5) -> dict[str, float]:
    """The least seconds of each, taking turns, so that a busy spell slows all alike."""
    seconds = dict.fromkeys(timed, float("inf"))
    for _ in range(repeats):
        for name, work in timed.items():
            started = time.perf_counter()
            work()
            seconds[name] = min(seconds[name], time.perf_counter() - started)
    return seconds


def command(line: str, program: str | None = None) -> Callable[[], bytes]:
    return partial(subprocess.check_output, [program or os.environ["HILO"], *line.split()])


def table(title: str, seconds: dict[str, float], base: str, unit: str = "s") -> None:
    scale = {"s": 1, "ms": 1e3, "ns": 1e9}[unit.split()[0]]
    print(f"\n{title:44}{unit:>12}   speed against {base}")
    for name, time_taken in seconds.items():
        print(f"  {name:42}{time_taken * scale:12.2f}   {seconds[base] / time_taken:.3g}x")
