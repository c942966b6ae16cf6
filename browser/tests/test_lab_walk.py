"""Seeded random walks over the lab's controls."""

import json
import os
import random
import subprocess

import pytest
from lab import advised, go, saved, saved_agent, sheet_in, slow_workers, train, wait_for_episodes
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


def check_the_saved_files(page, hilo, folder):
    go(page, "design")
    page.wait_for_selector(".own-table:not(:has(.slow))")
    if page.is_disabled("#save-rules"):
        expect(page.locator("[aria-invalid=true]").first).to_be_visible()
        return
    sheet, game = sheet_in(saved(page, "#save-sheet")), saved(page, "#save-rules")
    hilo(f"audit --rules {game} --lang en -o sheet.csv")
    assert sheet == sheet_in(folder / "sheet.csv")
    rules = json.loads(hilo(f"rules --json --rules {game}"))
    for call in ("high", "low"):
        cells = page.locator(f"input[id^=odds-{call}]").evaluate_all(
            "all => all.map((it) => +it.value)"
        )
        assert cells == rules["odds"][call]
    assert str(rules["decks"]) == (page.input_value("#field-decks") or "1")
    assert rules["ties"] == (page.input_value("#field-ties") or "high")
    go(page, "learn")
    if page.is_disabled("#save-agent") or "❚❚" in page.inner_text("#train"):
        return
    grade = json.loads(hilo(f"eval --json {saved(page, '#save-agent')}"))
    assert grade["episodes"] == int(page.get_attribute("#progress", "data-episodes"))
    if not page.locator("[aria-invalid=true]").count():
        assert (
            grade["rules"] == json.loads(hilo(f"train --episodes 1 --json --rules {game}"))["rules"]
        )


@pytest.mark.parametrize("seed", range(3))
def test_no_walk_breaks_the_page_or_a_file_or_loses_the_agent(lab, hilo, tmp_path, seed):
    page, rng = lab("episodes=77&seed=5"), random.Random(seed)
    train(page, 77)
    mine = saved_agent(page)
    for _ in range(6):
        for _ in range(20):
            take_a_step(page, rng)
        check_the_saved_files(page, hilo, tmp_path)
    page.reload()
    page.click("#recent")
    page.locator("#recent-agents button", has_text="77").last.click()
    wait_for_episodes(page, 77)
    assert saved_agent(page) == mine


# The game's settings, the command that follows it, and the calls that it has besides High and Low.
FOLLOWED = [
    ("ace=high&ties=lose&max_skips=1&mode=streak&ladder=0,0,0,1", "chance 4", ["skip"]),
    ("ties=push&deal=9&mode=streak&ladder=1.5,2,3,5", "advise", ["cash_out"]),
    ("deal=20&same_odds=12&bankroll=6", "advise", ["same"]),
]


def as_lines(taps):
    """A row goes on the line of its card, and New game starts the command afresh."""
    lines, said = [], ""
    for tap in taps:
        if tap in ("high", "low", "same", "skip"):
            said = tap
        elif tap == "reshuffle":
            lines.append(tap)
        else:
            lines, said = (
                [] if tap == "new" else [*lines, tap if tap == "cash_out" else f"{said} {tap}"],
                "",
            )
    return "".join(f"{line}\n" for line in lines)


@pytest.mark.parametrize("seed", range(6))
def test_a_walk_over_the_advisor_ends_where_the_command_does(lab, seed):
    (settings, command, calls), rng = FOLLOWED[seed % len(FOLLOWED)], random.Random(seed)
    page, taps = lab(f"page=advisor&{settings}"), []
    flags = [f"--{pair.replace('_', '-')}" for pair in settings.split("&")]
    flags = flags[:3] if "chance" in command else flags
    controls = {card: f"#key-{card}" for card in ["A", "2", "3", "4", "7", "9", "Q", "K"]}
    controls |= {call: f"#did-{call}" for call in ["high", "low", *calls]}
    controls |= {"reshuffle": "#shuffle", "undo": "#undo-tap", "new": "#new-game"}
    log = 'sessionStorage["hilo-lab advisor"]'
    for _ in range(4):
        slow_workers(page, rng.choice([0, 50, 500]))
        for tap in rng.choices([*controls, "undo", "reload"], k=20):
            if tap == "reload":
                page.reload()
            elif tap != "new" or rng.random() < 0.3:
                before = page.evaluate(log)
                page.click(controls[tap], force=True)
                is_taken = page.evaluate(log) != before
                # A control that is disabled, or a row that is chosen already, takes no tap.
                assert is_taken or len(tap) > 1
                taps = taps if not is_taken else taps[:-1] if tap == "undo" else [*taps, tap]
        line = [os.environ["HILO"], *command.split(), *flags, "--follow", "--json", "--lang=en"]
        printed = subprocess.check_output(line, input=as_lines(taps), text=True).splitlines()
        *_, last = {}, *(it for it in map(json.loads, printed) if "error" not in it)
        advised(page)
        assert page.inner_text(".now .face") == last.get("card", "?"), taps
        assert page.locator("#best").count() == ("action" in last)
        for call, figures in last.get("actions", {}).items():
            value = figures.get("chance", (last.get("pot") or 0) + figures.get("expected", 0))
            cell = page.locator(f"#did-{call} .{'goal' if 'chance' in figures else 'money'}")
            assert float(cell.get_attribute("data-value")) == pytest.approx(value, abs=1e-9), taps
            expect(page.locator("#best")).to_have_attribute("data-call", last["action"])
        if "balance" in last and "card" in last:
            expect(page.locator("#standing")).to_contain_text(f"balance {last['balance']:.2f}")
