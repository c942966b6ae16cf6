"""A seeded random walk over the lab's controls."""

import json
import random

import pytest
from lab import go, saved, saved_agent, train, wait_for_episodes
from playwright.sync_api import expect

TYPED = {
    "#field-decks": ["", "2", "infinite", "x"],
    "#field-deal": ["", "9", "1"],
    "#field-alpha": ["", "0.5", "1/n", "7"],
    "#field-episodes": ["30", "200"],
    "#odds-high-7": ["1.5", "4/5", "", "x"],
    "#odds-low-3": ["6", "0.2"],
    "#pasted": ["card,high,low\n1,1.4,-\n2,2.9,2.9\n3,-,1.4", "1,2"],
}
CHOSEN = {
    "#field-ties": ["", "lose", "push"],
    "#field-observe": ["", "card", "running-count"],
    "#field-algorithm": ["", "monte-carlo", "least-squares"],
    "#example": ["classic", "even", "Hi-Lo Premium"],
}
CLICKED = [
    "#page-learn",
    "#page-play",
    "#page-design",
    "#train",
    "#step",
    "#restart",
    "#pin",
    "#undo",
    "#go-back",
    "#reset",
    "#train-on-it",
    "#read-pasted",
    "#call-high",
    "#call-low",
    "#end",
    "#again",
    "#hint",
    "#recent",
    ".fix",
    ".language",
    "#recent-games>li>button",
    "#recent-agents>li>button",
]


def take_a_step(page, rng):
    """Nothing waits for the lab, and typed text is not entered, so actions race with its work."""
    usable = page.evaluate(
        """all => all.filter((selector) => {
            const control = document.querySelector(selector);
            return control?.checkVisibility() && !control.disabled;
        })""",
        [*TYPED, *CHOSEN, *CLICKED],
    )
    control = rng.choice([*usable, "reload"])
    if control == "reload":
        page.reload()
        page.wait_for_selector("nav")
        return
    value = rng.choice((TYPED | CHOSEN).get(control, [None]))
    page.evaluate(
        """([selector, value]) => {
            const control = document.querySelector(selector);
            if (value === null || !control) return control?.click();
            control.focus();
            control.value = value;
            control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
        }""",
        [control, value],
    )


def check_the_saved_rules(page, hilo):
    go(page, "design")
    page.wait_for_selector(".audit[aria-busy=false]")
    if page.is_disabled("#save-rules"):
        expect(page.locator("[aria-invalid=true]").first).to_be_visible()
        return
    rules = json.loads(hilo(f"rules --json --rules {saved(page, '#save-rules')}"))
    for call in ("high", "low"):
        cells = page.locator(f"input[id^=odds-{call}]").evaluate_all(
            "all => all.map((it) => +it.value)"
        )
        assert cells == rules["odds"][call]
    assert str(rules["decks"]) == (page.input_value("#field-decks") or "1")
    assert rules["ties"] == (page.input_value("#field-ties") or "high")


@pytest.mark.parametrize("seed", range(3))
def test_no_walk_breaks_the_page_or_a_file_or_loses_the_agent(lab, hilo, seed):
    page, rng = lab("episodes=77&seed=5"), random.Random(seed)
    train(page, 77)
    mine = saved_agent(page)
    # After a reload, further training makes a new entry and leaves this one as it is.
    page.reload()
    wait_for_episodes(page, 77)
    for _ in range(6):
        for _ in range(20):
            take_a_step(page, rng)
        check_the_saved_rules(page, hilo)
    page.reload()
    page.click("#recent")
    page.locator("#recent-agents button", has_text="77").last.click()
    wait_for_episodes(page, 77)
    assert saved_agent(page) == mine
