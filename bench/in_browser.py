"""The browser lab beside the command: its size, its start, its slowest tap, and its training."""

import tempfile
import time
from collections.abc import Callable
from functools import partial

from chromium import chromium
from lab import FILE, go, open_lab
from playwright.sync_api import Browser, Page
from timing import command, fastest

RUNS = {
    "": 10_000_000,
    "observe=counts": 5_000_000,
    "mode=streak&max_streak=5&decks=infinite": 50_000_000,
    "algorithm=deep-sarsa": 50_000,
}
GENIE = "mode=streak&ties=lose&live_odds=0.97&max_streak=11"
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
WINNING = ["A", "3", "K", "2", "Q", "4"]
# Lets through only the requests of the worker that asks first, and so none of the work ahead.
ONE_WORKER = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (call, ...rest) {
        const isGuide = call.path?.[0] === "guide";
        if (!isGuide || (window.first ??= this) === this) post.call(this, call, ...rest);
    };
}"""
TIMED_TAP = """async (card) => {
    const [started, pause] = [performance.now(), () => new Promise((done) => setTimeout(done))];
    document.getElementById(`key-${card}`).click();
    do await pause();
    while (document.querySelector(".following[aria-busy=true]"));
    return performance.now() - started;
}"""


def seconds_until(page: Page, selector: str, start: Callable[[], object]) -> float:
    started = time.perf_counter()
    start()
    # wait_for_selector looks only twice a second, which is too coarse for timing.
    page.wait_for_function("it => !!document.querySelector(it)", arg=selector, polling=20)
    return time.perf_counter() - started


def seconds_to_start(browser: Browser) -> float:
    page = open_lab(browser)
    ready = "() => document.querySelector('#train:enabled') && performance.now()"
    milliseconds = page.wait_for_function(ready).json_value()
    page.context.close()
    return float(milliseconds) / 1000


def seconds_to_train(browser: Browser, settings: str, episodes: int) -> float:
    page = open_lab(browser, f"{settings}&episodes={episodes}")
    page.wait_for_selector("#train:enabled")
    page.check("#full-speed")
    done = f'#progress[data-episodes="{episodes}"]'
    seconds = seconds_until(page, done, partial(page.click, "#train"))
    page.context.close()
    return seconds


def slowest_tap(browser: Browser, game: str) -> float:
    """The time to a first answer, in games that start with each rank, with no work ahead."""
    page, slowest = open_lab(browser, "page=advisor"), 0.0
    page.evaluate(ONE_WORKER)
    page.click(f"#mini-{game}")
    for first in RANKS:
        for card in [first, *WINNING]:
            page.wait_for_selector(".following[aria-busy=false]")
            slowest = max(slowest, page.evaluate(TIMED_TAP, card) / 1000)
        page.click("#new-game")
    page.context.close()
    return slowest


def seconds_in_genies_hi_lo(browser: Browser) -> dict[str, float]:
    page, seconds = open_lab(browser, GENIE), {}
    page.wait_for_selector("#train:enabled")
    dealt = ".table[aria-busy=false] .playing-card"
    seconds["a deal"] = seconds_until(page, dealt, partial(go, page, "play"))
    page.context.close()
    with tempfile.TemporaryDirectory() as folder:
        command(f"train --rules examples/games/genies-hi-lo.toml -o {folder}/agent.json")()
        page = open_lab(browser)
        page.wait_for_selector("#train:enabled")
        choose = partial(page.set_input_files, "input[type=file]", f"{folder}/agent.json")
        opened = '#progress[data-episodes="100000"]'
        charted = seconds_until(page, f"#first-look, {opened}", choose)
        seconds["an opened agent's charts"] = charted
        seconds["its value"] = charted + seconds_until(page, opened, lambda: None)
    page.context.close()
    return seconds


def compare_with_the_command() -> None:
    with chromium() as browser:
        start = max(seconds_to_start(browser) for _ in range(5))
        print(
            f"\nThe lab is {FILE.stat().st_size / 1e6:.2f} MB, and ready in {start:.2f} s at most"
        )
        for game in ("double-up", "ten-in-a-row", "pub"):
            print(f"  the Advisor's slowest tap in {game:48}{slowest_tap(browser, game):5.2f} s")
        tries = [seconds_in_genies_hi_lo(browser) for _ in range(5)]
        for name in tries[0]:
            least, *_, most = sorted(seconds[name] for seconds in tries)
            print(f"  in Genie's Hi Lo, {name:59}{least:5.2f} s, and {most:.2f} s at most")
        for settings, episodes in RUNS.items():
            flags = [f"--{pair.replace('_', '-')}" for pair in settings.split("&") if pair]
            line = " ".join(["train", *flags, f"--episodes={episodes}"])
            ours = partial(seconds_to_train, browser, settings, episodes)
            turns = [(fastest({line: command(line)}, 1)[line], ours()) for _ in range(3)]
            theirs, page = map(min, zip(*turns, strict=True))
            print(f"  {line:76}{page:6.1f} s  {theirs / page:.2f}x the command", flush=True)
