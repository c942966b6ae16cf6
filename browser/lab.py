"""The browser lab, as its tests, its benchmark and its picture drive it."""

import re
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

FILE = Path(__file__).parents[1] / "dist/hilo-lab.html"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def open_lab(
    browser: Browser, address: str = "", trouble: Any = None, seed: int = 0, **options: Any
) -> Page:
    """In a new profile with no network. Errors and requests go in the list ``trouble``.

    Play deals its first game from ``seed``, and each later one from the next number.
    """
    page = browser.new_context(offline=True, **options).new_page()
    page.add_init_script(
        f"let seed = {seed}; crypto.getRandomValues = (words) => words.fill(seed++)"
    )
    page.set_default_timeout(60_000)
    if trouble is not None:
        own = ("file:", "data:", "blob:")
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("request", lambda sent: sent.url.startswith(own) or trouble.append(sent.url))
    page.goto(FILE.as_uri() + (address and f"#{address}"))
    return page


def other_tab(page: Page, address: str = "") -> Page:
    """In the same profile, so that it shares what the browser keeps."""
    other = page.context.new_page()
    other.goto(FILE.as_uri() + (address and f"#{address}"))
    return other


def wait_for_episodes(page: Page, episodes: int) -> None:
    page.wait_for_selector(f'#progress[data-episodes="{episodes}"]')


def train(page: Page, episodes: int) -> None:
    page.check("#full-speed")
    page.click("#train")
    wait_for_episodes(page, episodes)


def go(page: Page, name: str) -> None:
    page.click(f"#page-{name}")


def enter(page: Page, selector: str, text: str) -> None:
    page.fill(selector, text)
    page.keyboard.press("Enter")


def saved(page: Page, button: str) -> Path:
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def sheet_in(file: Path) -> str:
    """With its figures cut to ten digits, since the last ones differ between machines."""
    return re.sub(r"\d+\.\d+", lambda figure: f"{float(figure[0]):.10g}", file.read_text("utf-8"))


def saved_agent(page: Page) -> bytes:
    return saved(page, "#save-agent").read_bytes()


def settled(page: Page) -> None:
    """Waits until the Play page takes a call."""
    page.wait_for_selector(".table[aria-busy=false]")


def slow_workers(page: Page, milliseconds: int) -> None:
    """Holds up every message to a worker from now on."""
    page.evaluate(
        """delay => {
            const post = (window.post ??= Worker.prototype.postMessage);
            Worker.prototype.postMessage = function (...given) {
                setTimeout(() => post.apply(this, given), delay);
            };
        }""",
        milliseconds,
    )


def double_tap(page: Page, selector: str) -> None:
    """Two touches at one place. They carry their times, so a busy machine cannot part them."""
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    assert box is not None
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    device, now = page.context.new_cdp_session(page), time.time()
    for number, kind in enumerate(["touchStart", "touchEnd"] * 2):
        touch = {"type": kind, "touchPoints": [place][number % 2 :], "timestamp": now + number / 20}
        device.send("Input.dispatchTouchEvent", touch)
    page.wait_for_timeout(400)


def advised(page: Page) -> None:
    """Waits until the Advisor has answered every tap."""
    page.wait_for_selector(".following[aria-busy=false]")


def paste(page: Page, table: str) -> None:
    page.fill("#pasted", table)
    page.click("#read-pasted")


def tap_card(page: Page, name: str) -> None:
    """Taps a card on the Advisor page, and waits for the answer."""
    page.click(f"#key-{name}")
    advised(page)
