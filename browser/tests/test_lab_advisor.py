"""The Advisor page on a phone, beside the command's answers."""

import json

import pytest
from lab import PHONE, advised, double_tap, go, other_tab, slow_workers, tap_card
from playwright.sync_api import expect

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


def start(lab, name, language="en"):
    page = lab("page=advisor", language, **PHONE)
    page.click(f"#mini-{name}")
    advised(page)
    return page


def check_against(page, answer):
    page.wait_for_selector(".following[aria-busy=false][data-refining=false]")
    expect(page.locator("#best")).to_have_attribute("data-call", answer["action"])
    for call, figures in answer["actions"].items():
        is_goal = "chance" in figures
        truth = figures["chance"] if is_goal else answer["pot"] + figures["expected"]
        cell = page.locator(f"#did-{call} .{'goal' if is_goal else 'money'}")
        if cell.get_attribute("data-bounds"):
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
            advised(page)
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
    expect(page.locator("#recorded")).to_contain_text("64" if name == "double-up" else str(wins))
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
    tap_card(page, "2")
    expect(page.locator("#recorded")).to_contain_text("not counted")
    expect(page.locator("#trail .refused")).to_have_text("2")
    page.click("#shuffle")
    expect(page.locator("#standing")).to_have_text("1 of 6 wins, pot 2.00, 51 cards left")
    page.click("#switch-aim")
    expect(page.locator("#aim")).to_contain_text("best chance of 6 wins")
    advised(page)
    page.click("#did-cash_out")
    expect(page.locator("#recorded")).to_contain_text("You are paid 2.00")
    page.click("#new-game")
    expect(page.locator("#between b")).to_have_text("Tap the first card.")
    page.click("#undo-tap")
    expect(page.locator("#recorded")).to_contain_text("You are paid 2.00")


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
    advised(linked)
    slow_workers(linked, 300)
    for card in "3K4":
        linked.click(f"#key-{card}")
    expect(linked.locator("#standing")).to_have_text("2 of 5 wins")
    line = "chance 5 --ace high --ties lose --decks infinite --card 4 --wins 2 --json"
    check_against(linked, json.loads(hilo(line)))


def test_a_reload_keeps_what_the_user_said_that_they_did(lab):
    page = start(lab, "pub")
    tap_card(page, "3")
    page.click("#did-low")
    page.reload()
    advised(page)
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


def hurried(lab, name):
    """A game whose worker takes longer than a whole run of taps."""
    page = start(lab, name)
    slow_workers(page, 700)
    return page


def tap(page, *controls):
    for control in controls:
        page.click(f"#{control}" if len(control) > 2 else f"#key-{control}")


def test_undo_takes_back_one_tap_whether_a_card_or_a_row(lab):
    page = hurried(lab, "pub")
    tap(page, "8", "did-high", "Q", "undo-tap", "K")
    expect(page.locator("#trail li")).to_have_text(["8", "High", "K"])
    expect(page.locator("#standing")).to_contain_text("1 of 4 wins, 1 swap left")
    tap(page, "did-high", "undo-tap", "3")
    expect(page.locator("#standing")).to_contain_text("2 of 4 wins, 1 swap left")
    expect(page.locator("#recorded")).to_have_text("Low won.")


def test_a_double_tap_counts_once_and_a_pair_can_still_be_entered(lab):
    page = lab("page=advisor", **PHONE)
    slow_workers(page, 300)
    page.click("#mini-own")
    double_tap(page, "#start-own")
    advised(page)
    expect(page.locator("#trail li")).to_have_count(0)
    double_tap(page, "#key-K")
    expect(page.locator("#recorded")).to_contain_text("A double tap counts once")
    double_tap(page, "#did-high")
    expect(page.locator("#did-high")).to_have_attribute("aria-pressed", "true")
    page.tap("#key-K")
    expect(page.locator("#recorded")).to_contain_text("High tied")
    page.dblclick("#key-4")
    expect(page.locator("#trail li")).to_have_text(["K", "High", "K", "4"])


def test_no_tap_is_dropped_or_misplaced_while_an_answer_is_awaited(lab):
    page = hurried(lab, "double-up")
    tap(page, "4", "10", "3", "did-low", "2", "shuffle")
    expect(page.locator("#standing")).to_have_text("3 of 6 wins, pot 8.00, 51 cards left")
    tap(page, "K", "did-cash_out")
    expect(page.locator("#recorded")).to_contain_text("You are paid 16.00")


def test_the_advisor_has_a_game_of_its_own_and_keeps_the_users(lab):
    page = lab("decks=2&page=play", **PHONE)
    slow_workers(page, 300)
    go(page, "advisor")
    tap(page, "mini-own")
    page.select_option("#ask-wins", "3")
    tap(page, "start-own", "7", "change-game", "cancel", "change-game", "mini-pub")
    tap(page, "change-game", "mini-own", "cancel", "mini-own")
    expect(page.locator("#ask-wins")).to_have_value("3")
    tap(page, "start-own")
    expect(page.locator("#trail li")).to_have_text(["7"])
    page.reload()
    go(page, "play")
    expect(page.locator("#game-name")).to_contain_text("2 decks")
    page.select_option("#example", "cliff")
    expect(page.locator("#game-name")).to_contain_text("streaks of up to 6 wins")
    expect(page.locator(".toast")).to_be_visible()
    go(page, "advisor")
    expect(page.locator("#standing")).to_contain_text("0 of 3 wins")
    expect(page.locator(".toast")).to_have_count(0)


def test_ones_own_game_outlives_its_tab_and_comes_back_from_recent(lab):
    page = lab("page=advisor", **PHONE)
    tap(page, "mini-own")
    page.select_option("#ask-wins", "3")
    tap(page, "start-own")
    expect(page.locator("#between")).to_be_in_viewport(ratio=1)
    tap(page, "change-game", "mini-pub")
    advised(page)
    later = other_tab(page, "page=advisor")
    page.close()
    tap(later, "mini-own")
    expect(later.locator("#ask-wins")).to_have_value("3")
    tap(later, "cancel", "recent")
    later.click("#recent-games button")
    tap_card(later, "7")
    expect(later.locator("#standing")).to_contain_text("0 of 3 wins")


def test_bounds_are_greyed_while_the_next_answer_is_awaited(lab):
    page = lab("page=advisor&mode=streak", **PHONE)
    tap_card(page, "7")
    expect(page.locator("#bounds:not(.stale)")).to_be_visible()
    slow_workers(page, 3000)
    tap(page, "shuffle")
    expect(page.locator("#bounds.stale")).to_be_visible()


def test_the_chance_before_the_first_card_and_joining_by_keyboard(lab, hilo):
    page, command = start(lab, "pub"), GAMES["pub"][0]
    expect(page.locator("#opening")).to_have_text(json.loads(hilo(f"{command} --json"))["verdict"])
    page.click("#join")
    page.select_option("#join-wins", "1")
    page.select_option("#join-skips", "0")
    page.fill("#join-seen", "2 3,Z")
    page.click("#start-joined")
    expect(page.locator("#recorded")).to_contain_text("not counted")
    page.click("#join")
    page.fill("#join-seen", "2 3,k")
    page.click("#start-joined")
    slow_workers(page, 300)
    page.keyboard.type("10 h5")
    page.keyboard.press("Backspace")
    page.keyboard.type("q")
    line = f"{command} --card Q --seen 2,3,K,10 --wins 2 --skips 0 --json"
    check_against(page, json.loads(hilo(line)))


def test_a_stake_is_never_cut_off(lab, language):
    page = lab("page=advisor&bankroll=100&stakes=1,20,100", language, **PHONE)
    tap_card(page, "6")
    overflow = "all => all.map((it) => it.scrollWidth - it.clientWidth)"
    assert set(page.locator("#best, .choices b, .now").evaluate_all(overflow)) == {0}


def test_typing_presses_no_button_and_a_number_that_is_no_card_is_refused(lab):
    page = start(lab, "ten-in-a-row")
    tap(page, "7")
    page.keyboard.type("9\n8 12")
    expect(page.locator("#recorded")).to_contain_text("12 is not a card")
    expect(page.locator("#trail li")).to_have_text(["7", "9", "8"])
    tap(page, "change-game")
    page.keyboard.press("Escape")
    tap(page, "change-game", "mini-other")
    advised(lab(page.url.split("#")[1]))
