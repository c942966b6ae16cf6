"""Each kind of work, beside a Numba loop where there is one, and beside the revision in AGAINST."""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial

from timing import command, fastest

STREAK = "--mode streak --max-streak 5 --decks infinite"
# By flags: the episodes to train on, and the hands in each. A streak is timed by the episode.
TRAINING = {
    "": (2_000_000, 51),
    "--observe counts": (500_000, 51),
    "--observe counts --decks 8": (200_000, 415),
    "--stakes 1,5": (500_000, 51),
    "--skip": (500_000, 51),
    "--same-odds 12": (500_000, 51),
    "--algorithm linear-sarsa": (100_000, 51),
    STREAK: (5_000_000, 1),
}
SOLVING = {"price --rtp 0.97 --against counts --decks 8": 3, "chance 51 --ties lose": 5}
STEPS = """
import time, numpy, hilo_lab
envs, actions = hilo_lab.HiLoVectorEnv(1024, "even"), numpy.arange(1024) & 1
envs.reset(seed=0)
started = time.perf_counter()
for _ in range(10_000):
    envs.step(actions)
print((time.perf_counter() - started) / 10_000 / 1024)
"""


def programs(line: str) -> dict[str, Callable[[], object]]:
    timed: dict[str, Callable[[], object]] = {"checkout": command(line)}
    if "AGAINST" in os.environ:
        timed["revision"] = command(line, f"{os.environ['AGAINST']}/target/release/hilo")
    return timed


def show(name: str, seconds: dict[str, float], unit: str, scale: float) -> None:
    ours = seconds.pop("checkout")
    ratios = "".join(f"  {other / ours:5.2f}x {peer}" for peer, other in seconds.items())
    print(f"  {name:54}{ours * scale:7.1f} {unit:2}{ratios}", flush=True)


def numba_loops() -> dict[str, Callable[[int], object]]:
    from sarsa_loops import numba_counts, numba_sarsa, numba_streak

    return {
        "": partial(numba_sarsa, seed=0),
        "--observe counts": partial(numba_counts, decks=1),
        "--observe counts --decks 8": partial(numba_counts, decks=8),
        STREAK: numba_streak,
    }


def step_seconds() -> dict[str, float]:
    places = {"checkout": ""}
    if "AGAINST" in os.environ:
        places["revision"] = f"{os.environ['AGAINST']}/site"
    seconds = dict.fromkeys(places, float("inf"))
    for name in [*places] * 15:
        variables = {**os.environ, "PYTHONPATH": places[name]}
        taken = subprocess.check_output([sys.executable, "-c", STEPS], env=variables)
        seconds[name] = min(seconds[name], float(taken))
    return seconds


def games() -> None:
    print("\nEach kind of work: the checkout's time, and its speed against others")
    for line, repeats in SOLVING.items():
        show(line, fastest(programs(f"{line} --json"), repeats), "s", 1)
    if sys.platform == "linux":
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    loops = numba_loops()
    for flags, (episodes, hands) in TRAINING.items():
        timed = programs(f"train --json {flags} --episodes {episodes}")
        if flags in loops:
            loops[flags](1)
            timed["Numba"] = partial(loops[flags], episodes)
        repeats = 3 if hands > 100 else 15
        show(f"train {flags}", fastest(timed, repeats), "ns", 1e9 / episodes / hands)
    show("a step of 1,024 environments", step_seconds(), "ns", 1e9)
