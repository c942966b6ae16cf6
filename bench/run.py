"""Times hilo-lab beside its peers in one run, and prints ratios. Start it with scripts/bench."""

import argparse
import os
import sys
from functools import partial
from statistics import median

import numpy as np
from games import games
from marking import marking
from timing import command, fastest, table
from waiting import waiting

import hilo_lab as hilo

EPISODES = 2_000_000
HANDS = 51


def sarsa() -> None:
    from sarsa_loops import numba_sarsa, numpy_sarsa

    for name, loop, episodes in (("NumPy", numpy_sarsa, 3_000), ("Numba", numba_sarsa, 100_000)):
        value = hilo.evaluate(loop(episodes, 0).transpose(2, 0, 1)).agent.per_episode
        print(f"The {name} loop earns {value:.2f} after {episodes:,} episodes.")
    seconds = fastest(
        {
            "NumPy loop": partial(numpy_sarsa, EPISODES // 1000, 0),
            "Numba loop": partial(numba_sarsa, EPISODES, 0),
            "hilo train": command(f"train --episodes {EPISODES}"),
            "hilo.train": partial(hilo.train, episodes=EPISODES, progress=False),
        }
    )
    seconds["NumPy loop"] *= 1000
    per_hand = {name: total / EPISODES / HANDS for name, total in seconds.items()}
    table("SARSA at the defaults", per_hand, "Numba loop", "ns a hand")


def learners() -> None:
    names = ["sarsa", "q-learning", "expected-sarsa", "double-q", "monte-carlo"]
    runs = {name: (f"--algorithm {name}", EPISODES // 2) for name in names}
    runs["sarsa, counts"] = ("--observe counts", EPISODES // 10)
    for observe in ("remaining", "counts"):
        runs[f"sarsa-lambda, {observe}"] = (
            f"--algorithm sarsa-lambda --observe {observe}",
            100_000,
        )
    seconds = fastest(
        {name: command(f"train {flags} --episodes {n}") for name, (flags, n) in runs.items()}
    )
    per_hand = {name: total / runs[name][1] / HANDS for name, total in seconds.items()}
    table("Learners", per_hand, "sarsa", "ns a hand")


def environments() -> None:
    import envpool
    from popgym.envs.higher_lower import HigherLowerEasy

    def play(env: hilo.HiLoEnv, steps: int) -> None:
        env.reset(seed=0)
        for step in range(steps):
            _, _, terminated, truncated, _ = env.step(step & 1)
            if terminated or truncated:
                env.reset()

    def play_together(steps: int) -> None:
        envs, actions = hilo.HiLoVectorEnv(1024, "even"), np.arange(1024) & 1
        envs.reset(seed=0)
        for _ in range(steps // 1024):
            envs.step(actions)

    def play_blackjack(steps: int) -> None:
        envs = envpool.make_gymnasium("Blackjack-v1", num_envs=1024, num_threads=1)
        actions = np.arange(1024, dtype=np.int32) & 1
        envs.reset()
        for _ in range(steps // 1024):
            envs.step(actions)

    peer = "EnvPool's Blackjack, another game"
    steps = {
        peer: 1024 * 200,
        "POPGym": 50_000,
        "HiLo-v0": 500_000,
        "1,024 together": 1024 * 10_000,
    }
    seconds = fastest(
        {
            "POPGym": partial(play, HigherLowerEasy(), steps["POPGym"]),
            peer: partial(play_blackjack, steps[peer]),
            "HiLo-v0": partial(play, hilo.HiLoEnv("even"), steps["HiLo-v0"]),
            "1,024 together": partial(play_together, steps["1,024 together"]),
        }
    )
    table(
        "Environments", {name: seconds[name] / steps[name] for name in steps}, "POPGym", "ns a step"
    )


def solver() -> None:
    lines = [
        f"train --episodes {EPISODES}",
        "solve --decks 8",
        "audit --decks 8",
        "chance 12 --ties lose",
        "chance 39 --ranks 10 --ties lose",
        "train",
        "train --report target/bench.html",
    ]
    table("Commands", fastest({line: command(line) for line in lines}), lines[0])
    sweeps = {
        f"--jobs {n}": command(f"compare --episodes 500000 --seeds 8 --jobs {n}") for n in (1, 2)
    }
    table("compare", fastest(sweeps), "--jobs 1")


def networks() -> None:
    """Seconds of training until the greedy policy earns 4.5 a deck: the median over five seeds."""
    from sb3_dqn import seconds_to_reach

    def ours(algorithm: str, seed: int) -> float:
        for episodes in (round(50 * 1.25**step) for step in range(30)):
            train = partial(hilo.train, algorithm=algorithm, episodes=episodes, seed=seed)
            if hilo.evaluate(train()).agent.per_episode >= 4.5:
                return fastest({algorithm: train})[algorithm]
        return float("inf")

    # The first run pays for PyTorch's start.
    seconds_to_reach(4.5, 0)
    seconds = {"Stable-Baselines3 DQN": median(seconds_to_reach(4.5, seed) for seed in range(5))}
    for algorithm in ("dqn", "deep-sarsa"):
        seconds[algorithm] = median(ours(algorithm, seed) for seed in range(5))
    table("Time to 4.5 a deck", seconds, "Stable-Baselines3 DQN", "ms")


def lab() -> None:
    from in_browser import compare_with_the_command

    compare_with_the_command()


def main() -> None:
    parts = {
        part.__name__: part
        for part in (sarsa, learners, games, waiting, environments, solver, marking, networks, lab)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"any of {', '.join(parts)}; all but the last three"
    )
    usual = ["games", "waiting"] if "AGAINST" in os.environ else list(parts)[:-3]
    chosen = parser.parse_args().parts or usual
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    cores = os.sched_getaffinity(0) if sys.platform == "linux" else set()
    for name in chosen:
        # Only the solver, compare, marking and a browser use several cores; games sets its own.
        if cores:
            os.sched_setaffinity(
                0,
                cores if name in ("solver", "games", "waiting", "marking", "lab") else {min(cores)},
            )
        parts[name]()


if __name__ == "__main__":
    main()
