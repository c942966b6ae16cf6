"""The ordinary questions that take longest: their time and peak memory, beside AGAINST."""

import os
import subprocess
import time

QUESTIONS = [
    "audit --rules examples/games/genies-hi-lo.toml",
    "audit --mode streak --ace high --ties push --ladder 2,4,8,16,32,64",
    "audit --mode streak --live-odds 0.97 --max-streak 8 --max-skips 2 --max-win 100",
    "train --algorithm least-squares --mode streak --max-streak 3 --max-skips 3",
    "system --decks 8",
    "solve --decks infinite --bankroll 100 --stakes 1,5",
    "audit --decks 8",
]


def cost(program: str, line: str) -> tuple[float, float]:
    """The seconds and the megabytes of one run, as Linux counts them."""
    started = time.perf_counter()
    with subprocess.Popen([program, *line.split()], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{program} {line} failed")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def waiting() -> None:
    print("\nThe slowest ordinary questions: the checkout's cost, and its speed against a revision")
    for line in QUESTIONS:
        seconds, megabytes = min(cost(os.environ["HILO"], line) for _ in range(2))
        shown = f"  {line:82}{seconds:6.2f} s {megabytes:5.0f} MB"
        if "AGAINST" in os.environ:
            theirs, their_megabytes = cost(f"{os.environ['AGAINST']}/target/release/hilo", line)
            shown += f"  {theirs / seconds:5.2f}x, from {their_megabytes:.0f} MB"
        print(shown, flush=True)
