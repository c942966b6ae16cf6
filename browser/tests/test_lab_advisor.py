"""The Advisor page on a phone, beside the command's answers."""

import json

import pytest
from lab import enter, go, saved, slow_workers, tap_card
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
DOUBLE_UP = "--mode streak --paytable even --ace high --ties push --ladder 2,4,8,16,32,64"
# The command, and cards that win the whole game for a player who follows the advice.
GAMES = {
    "double-up": (f"advise {DOUBLE_UP}", "4 4 K 3 Q 2 A 5"),
    "ten-in-a-row": ("chance 10 --ties both", "3 J J 2 9 4 K A Q 5 10"),
    "pub": ("chance 4 --ace high --ties lose --max-skips 1", "3 8 K 4 Q 2"),
}
# The command's answers are the same in both languages, and take a while.
ANSWERS = {}
PLACE_OF_KEYS = "document.getElementById('undo-tap').getBoundingClientRect().top + scrollY"


def idle(page):
    page.wait_for_selector(".following[aria-busy=false]")


def start(lab, name, language="en"):
    page = lab("page=advisor", language, **PHONE)
    page.click(f"#mini-{name}")
    idle(page)
    return page


def check_against(page, answer):
    page.wait_for_selector(".following[aria-busy=false][data-refining=false]")
    expect(page.locator("#best")).to_have_attribute("data-call", answer["action"])
    for call, figures in answer["actions"].items():
        is_goal = "chance" in figures
        truth = figures["chance"] if is_goal else answer["pot"] + figures["expected"]
        cell = page.locator(f"#did-{call} .{'goal' if is_goal else 'money'}")
        if "≈" in cell.inner_text():
            low, high = map(float, cell.get_attribute("data-bounds").split())
            assert low - 1e-9 <= truth <= high + 1e-9 and high - low < 0.05 * max(truth, 10)
        else:
            assert float(cell.get_attribute("data-value")) == pytest.approx(truth, abs=1e-9)


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_game_to_its_end(lab, hilo, language, name):
    page, (command, cards) = start(lab, name, language), GAMES[name]
    cards, wins, skips, places = cards.split(), 0, 1, set()
    for number, card in enumerate(cards[:-1]):
        tap_card(page, card)
        if number == 2:
            tap_card(page, "7")
            page.click("#undo-tap")
            page.reload()
            idle(page)
        seen = f"--seen {','.join(cards[:number])}" if number else ""
        left = f"--skips {skips}" if name == "pub" else ""
        line = f"{command} --card {card} {seen} --wins {wins} {left} --json"
        answer = ANSWERS[line] = ANSWERS.get(line) or json.loads(hilo(line))
        assert answer["exact"]
        check_against(page, answer)
        is_push = name == "double-up" and cards[number + 1] == card
        skips -= answer["action"] == "skip"
        wins += answer["action"] != "skip" and not is_push
        places.add(page.evaluate(PLACE_OF_KEYS))
    tap_card(page, cards[-1])
    expect(page.locator("#between")).to_contain_text("64" if name == "double-up" else str(wins))
    places.add(page.evaluate(PLACE_OF_KEYS))
    assert len(places) == 1 and places.pop() + 44 <= PHONE["viewport"]["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_doing_otherwise_a_shuffle_a_cash_out_and_the_other_aim(lab):
    page = start(lab, "double-up")
    tap_card(page, "3")
    page.click("#did-low")
    for _ in range(4):
        tap_card(page, "2")
    expect(page.locator("#standing")).to_contain_text("1 of 6 wins, pot 2.00")
    expect(page.locator("#key-2")).to_be_disabled()
    page.click("#shuffle")
    expect(page.locator("#standing")).to_have_text("1 of 6 wins, pot 2.00, 51 cards left")
    page.click("#switch-aim")
    expect(page.locator("#aim")).to_contain_text("best chance of 6 wins")
    idle(page)
    page.click("#did-cash_out")
    expect(page.locator("#between")).to_contain_text("You are paid 2.00")
    page.click("#new-game")
    expect(page.locator("#between")).to_have_text("Tap the first card.")
    page.click("#undo-tap")
    expect(page.locator("#between")).to_contain_text("You are paid 2.00")


def test_quick_taps_all_count_and_a_link_carries_ones_own_game(lab, hilo):
    page = lab("page=advisor", **PHONE)
    page.click("#mini-own")
    for question, answer in {
        "ties": "lose",
        "decks": "infinite",
        "wins": "5",
        "pot": "prize",
    }.items():
        page.select_option(f"#ask-{question}", answer)
    page.click("#start-own")
    linked = lab(page.url.split("#")[1], **PHONE)
    idle(linked)
    slow_workers(linked, 300)
    for card in "3K4":
        linked.click(f"#key-{card}")
    expect(linked.locator("#standing")).to_have_text("2 of 5 wins")
    line = "chance 5 --ace high --ties lose --decks infinite --card 4 --wins 2 --json"
    check_against(linked, json.loads(hilo(line)))


def test_design_prices_a_ladder_and_saves_its_sheet(lab, hilo, tmp_path):
    page, game = lab("mode=streak&decks=infinite&ladder=2,4,8"), "--mode streak --decks infinite"
    go(page, "design")
    enter(page, "#field-ladder_step", "0.1")
    page.fill("#field-min_pot", "1")
    page.click("#price")
    line = f"price {game} --ladder 2,4,8 --rtp 0.97 --ladder-step 0.1 --min-pot 1 --json"
    ladder = ",".join(f"{pot:g}" for pot in json.loads(hilo(line))["ladder"])
    expect(page.locator("#field-ladder")).to_have_value(ladder)
    expect(page.locator("#priced")).to_contain_text("Perfect play gets back")
    hilo(f"audit {game} --ladder {ladder} -o sheet.csv")
    assert saved(page, "#save-sheet").read_text() == (tmp_path / "sheet.csv").read_text()
    expect(page.locator("#rungs tbody tr")).to_have_count(3)
    page.click("#undo")
    expect(page.locator("#field-ladder")).to_have_value("2,4,8")


def test_a_reload_keeps_what_the_user_said_that_they_did(lab):
    page = start(lab, "pub")
    tap_card(page, "3")
    page.click("#did-low")
    page.reload()
    idle(page)
    tap_card(page, "2")
    expect(page.locator(".following")).to_contain_text("1 of 4 wins")


def test_a_card_follows_the_advice_even_to_cash_out_or_to_bet(lab):
    page = lab("page=advisor&mode=streak&decks=infinite&ladder=2,2.1,2.2", **PHONE)
    for card in "274":
        tap_card(page, card)
    expect(page.locator("#recorded")).to_contain_text("paid 2.00, after 1 win. A new game begins.")
    expect(page.locator("#standing")).to_contain_text("0 of 3 wins")

    page = lab("page=advisor&bankroll=100&stakes=1,20,100", **PHONE)
    tap_card(page, "6")
    expect(page.locator("#best")).to_contain_text("High (stake 20)")
    tap_card(page, "2")
    expect(page.locator("#recorded")).to_contain_text("High (stake 20) lost. Balance 80.00.")
    expect(page.locator("#recorded")).to_be_in_viewport()
    expect(page.locator("#best")).to_be_in_viewport(ratio=1)
    expect(page.locator("#aim")).to_contain_text("growth")
