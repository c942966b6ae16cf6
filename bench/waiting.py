"""The ordinary questions that take longest: their time and peak memory, beside AGAINST."""

import os
import resource
import subprocess
import sys
import time

QUESTIONS = [
    "audit --rules examples/games/genies-hi-lo.toml",
    "audit --mode streak --ace high --ties push --ladder 2,4,8,16,32,64",
    "audit --mode streak --live-odds 0.97 --max-streak 8 --max-skips 2 --max-win 100",
    "audit --mode streak --ties push --max-streak 8",
    "solve --mode streak --live-odds 0.97",
    "price --rtp 0.96 --mode streak --ties push --max-skips 2 --max-win 20 --paytable even"
    " --ladder 1.2,1.7,2.5,4,7,12,25 --ladder-step 0.1 --min-pot 1",
    "train --algorithm least-squares --mode streak --max-streak 3 --max-skips 3",
    "system --decks 8",
    "solve --decks infinite --bankroll 100 --stakes 1,5",
    "audit --decks 8",
    "audit --mode streak --ladder 2,4,8 --skip --ties push",
]


def measure(command: list[str]) -> None:
    """Prints the seconds and the megabytes of one run, as Linux counts them."""
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(time.perf_counter() - started, peak / 1024)


def cost(program: str, line: str) -> tuple[float, ...]:
    # A child's peak starts at its parent's size, so a small process must be the parent.
    printed = subprocess.check_output([sys.executable, __file__, program, *line.split()])
    return tuple(map(float, printed.split()))


def waiting() -> None:
    print("\nThe slowest ordinary questions: the checkout's cost, and its speed against a revision")
    programs = [os.environ["HILO"]]
    if "AGAINST" in os.environ:
        programs.append(f"{os.environ['AGAINST']}/target/release/hilo")
    for line in QUESTIONS:
        turns = [[cost(program, line) for program in programs] for _ in range(2)]
        (seconds, megabytes), *others = map(min, zip(*turns, strict=True))
        shown = f"  {line[:80]:82}{seconds:6.2f} s {megabytes:5.0f} MB"
        for theirs, their_megabytes in others:
            shown += f"  {theirs / seconds:5.2f}x, from {their_megabytes:.0f} MB"
        print(shown, flush=True)


if __name__ == "__main__":
    measure(sys.argv[1:])
