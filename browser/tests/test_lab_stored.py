"""What the browser has stored: earlier forms, a full store, and none at all."""

import json
from pathlib import Path

from lab import FILE, advised, go, saved_agent, settled, tap_card, train, wait_for_episodes
from playwright.sync_api import expect

STORED = Path(__file__).parent / "stored"
# It runs before the lab does. The bytes of an agent's file are kept as text, under "file".
RESTORE = """({ database, store, items, session = {}, mark }) => {
    if (sessionStorage.isRestored) return;
    Object.assign(sessionStorage, session, { isRestored: true });
    history.replaceState(mark, "");
    const bytes = (key, it) => (key === "file" ? new TextEncoder().encode(it.padEnd(size)) : it);
    indexedDB.open(database).onupgradeneeded = ({ target }) => {
        const shelf = target.result.createObjectStore(store);
        for (const [key, item] of Object.entries(items))
            shelf.put(JSON.parse(JSON.stringify(item), bytes), key);
    };
}"""


def sample(name):
    return json.loads((STORED / f"{name}.json").read_text("utf-8"))


def opened_with(page, script, address=""):
    """A tab of a new profile, in which the script runs first."""
    page.add_init_script(script)
    page.goto(f"{FILE.as_uri()}{address}")
    return page


def restored(page, stored, size=0):
    script = f"window.size = {size}; ({RESTORE})({json.dumps(stored)})"
    return opened_with(page, script, stored.get("address", ""))


def test_the_first_form_opens_whole(blank):
    stored = sample("first")
    page, run = restored(blank, stored), stored["items"]["hilo-lab 1"]["run"]
    for _ in range(2):
        wait_for_episodes(page, 500)
        assert saved_agent(page).decode() == run["agent"]["file"]
        expect(page.locator(".standings button")).to_have_count(1)
        page.reload()


def test_the_second_form_opens_whole(blank):
    stored = sample("second")
    page = restored(blank, stored)
    advised(page)
    page.reload()
    expect(page.locator(".which h2")).to_have_text("Pub game")
    expect(page.locator("#trail li")).to_have_text(["3", "K", "Deck shuffled", "High"])
    tap_card(page, "A")
    expect(page.locator("#standing")).to_have_text("2 of 4 wins, 1 swap left, 50 cards left")
    go(page, "lessons")
    expect(page.locator("#moral")).to_contain_text("+194.7")
    page.click("#recent")
    expect(page.locator("#recent-agents b")).to_contain_text(["70 episodes", "500 episodes"])
    expect(page.locator("#recent-agents b")).to_contain_text(["expected profit"] * 2)
    page.click("#recent-games button:has-text('1.11')")
    expect(page.locator("#odds-low-3")).to_have_value("x")
    files = set()
    for episodes in [70, 500]:
        page.click("#recent")
        page.click(f"#recent-agents button:has-text('{episodes} episodes')")
        wait_for_episodes(page, episodes)
        files.add(saved_agent(page).decode())
    assert files == {it["agent"]["file"] for it in stored["items"].values() if "agent" in it}
    expect(page.locator(".standings button")).to_have_count(1)
    go(page, "play")
    settled(page)
    expect(page.locator(".tile").first).to_contain_text("2 of 51")


def test_recent_is_limited_by_size(blank):
    stored = sample("second")
    agent = next(it for it in stored["items"].values() if "agent" in it and it["curve"])
    items = {
        f"agent {time}": agent | {"time": time, "settings": {"seed": f"{time}"}}
        for time in range(3)
    }
    page = restored(
        blank, stored | {"items": items, "session": {}, "address": "#episodes=9"}, 50 * 2**20
    )
    train(page, 9)
    page.click("#recent")
    expect(page.locator("#recent-agents li")).to_have_count(3)


def test_an_agent_that_two_tabs_wrote_at_once_is_listed_once(blank):
    stored = sample("second")
    agent = next(it for it in stored["items"].values() if "agent" in it and it["curve"])
    items = {"agent a": agent, "agent b": agent, "agent c": agent | {"curve": []}}
    page = restored(blank, stored | {"items": items, "session": {}, "address": "#page=design"})
    page.click("#recent")
    expect(page.locator("#recent-agents b")).to_contain_text(["expected profit"])
    expect(page.locator("#recent-agents li")).to_have_count(1)


def test_the_lab_works_and_says_so_where_storage_is_blocked(blank):
    page = opened_with(
        blank,
        """const refuse = function () { throw new DOMException("blocked", "SecurityError") };
        window.BroadcastChannel = refuse;
        for (const name of ["indexedDB", "sessionStorage"])
            Object.defineProperty(window, name, { get: refuse });""",
        "#episodes=50",
    )
    train(page, 50)
    expect(page.locator("main")).to_contain_text("will lose the agent")
