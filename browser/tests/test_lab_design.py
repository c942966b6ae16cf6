"""The Design page under a hurried hand: what is saved or said is of the game on the screen."""

import json

from lab import FILE, enter, go, paste, saved, sheet_in, slow_workers, wait_for_episodes
from playwright.sync_api import expect

TABLES = FILE.parents[1] / "crates/hilo-core/tests/data/paytables"
OR_SAME = "card,higher or same,lower or same\n1,1.1,2.9\n2,1.4,1.4\n3,2.9,1.1\n"


def slow_design(lab, settings=""):
    page = lab(f"page=design&{settings}".strip("&"))
    page.wait_for_selector(".audit[aria-busy=false]")
    slow_workers(page, 300)
    return page


def test_a_sheet_that_is_saved_straight_after_typing_is_that_of_the_new_game(lab, hilo, tmp_path):
    page = slow_design(lab)
    page.fill("#odds-high-6", "1.5")
    sheet = sheet_in(saved(page, "#save-sheet"))
    expect(page.locator("#odds-high-6")).to_have_value("1.50")
    hilo(f"audit --rules {saved(page, '#save-rules')} -o sheet.csv")
    assert sheet == sheet_in(tmp_path / "sheet.csv")


def test_a_ladder_is_priced_from_the_shape_that_was_given(lab, hilo, tmp_path):
    page, game = (
        slow_design(lab, "mode=streak&decks=infinite&ladder=2,4"),
        "--mode streak --decks infinite",
    )
    enter(page, "#rung-3", "8")
    enter(page, "#field-ladder_step", "0.1")
    for rtp in ["0.5", "0.97"]:
        page.fill("#field-min_pot", rtp)
        page.fill("#field-rtp", rtp)
        page.click("#price")
        line = f"price {game} --ladder 2,4,8 --rtp {rtp} --ladder-step 0.1 --min-pot {rtp} --json"
        ladder = ",".join(f"{pot:g}" for pot in json.loads(hilo(line))["ladder"])
        expect(page.locator("#field-ladder")).to_have_value(ladder)
    expect(page.locator("#priced")).to_contain_text("Perfect play gets back")
    hilo(f"audit {game} --ladder {ladder} -o sheet.csv")
    assert sheet_in(saved(page, "#save-sheet")) == sheet_in(tmp_path / "sheet.csv")
    expect(page.locator("#rungs tbody tr")).to_have_count(3)
    page.click("#undo")
    expect(page.locator("#field-ladder")).not_to_have_value(ladder)


def test_rungs_keep_their_places_and_a_wrong_one_holds_up_only_itself(lab):
    page = slow_design(lab, "mode=streak&decks=infinite&ladder=2,4,8")
    page.fill("#rung-2", "")
    page.click("#rung-4")
    for pot in ["16", "32"]:
        page.keyboard.type(pot, delay=20)
        page.keyboard.press("Tab")
    expect(page.locator("#field-ladder")).to_have_value("2,0,8,16,32")
    for text, cause in [("x", '"x"'), ("2,5", "without commas")]:
        enter(page, "#rung-2", text)
        expect(page.locator("#ladder .problem")).to_contain_text(cause)
        expect(page.locator("#save-rules")).to_be_disabled()
    enter(page, "#rung-5", "")
    enter(page, "#rung-2", "3")
    assert "[2.0, 3.0, 8.0, 16.0]" in saved(page, "#save-rules").read_text()


def test_a_tables_own_same_column_wins_and_what_it_inherits_can_be_cleared(lab):
    page = slow_design(lab)
    page.select_option("#example", "Hi-Lo Premium")
    rows = [f"{rank},1.01,1.01,14" for rank in range(1, 14)]
    paste(page, "\n".join(["card,high,low,same", *rows]))
    expect(page.locator("#odds-same-7")).to_have_value("14.00")
    expect(page.locator("#audit-verdict")).to_contain_text("107.7%")
    expect(page.locator(".inherited")).to_contain_text(["Decks: infinite"] * 2)
    page.click(".audit .inherited button")
    expect(page.locator("#field-decks")).to_have_value("")
    expect(page.locator("#field-side_bets")).to_have_value("")
    expect(page.locator("#odds-same-7")).to_have_value("14.00")
    expect(page.locator(".inherited")).to_have_count(0)


def test_odds_that_were_not_read_are_named_in_the_sheet(lab, hilo, tmp_path):
    page, table = slow_design(lab, "ties=lose"), next(TABLES.rglob("hidden-same-column.xlsx"))
    page.set_input_files("input[type=file]", table)
    expect(page.locator("#audit-verdict")).to_contain_text("hidden")
    hilo(f"audit --ties lose --paytable {table} -o sheet.csv")
    assert sheet_in(saved(page, "#save-sheet")) == sheet_in(tmp_path / "sheet.csv")


def test_a_files_fix_does_not_come_back_over_a_later_choice(lab):
    page = slow_design(lab)
    paste(page, OR_SAME)
    page.click(".fix:has-text('Win for both')")
    expect(page.locator(".odds tbody tr")).to_have_count(3)
    page.select_option("#field-ties", "or-same")
    page.select_option("#reading-odds_format", "net")
    expect(page.locator("#odds-high-2")).to_have_value("2.40")
    expect(page.locator("#field-ties")).to_have_value("or-same")


def test_a_pasted_table_that_is_corrected_keeps_its_settings_and_another_does_not(lab):
    page, table = slow_design(lab), "card,high,low\n1,1,\n2,1.2,3\n3,1.5,2\n4,2,1.2\n5,,1"
    paste(page, table)
    expect(page.locator("#odds-high-2")).to_have_value("1.20")
    page.fill("#pasted", table.replace("2,1.2,3", "2,1.1,3"))
    page.locator("summary", has_text="How to read").click()
    page.select_option("#reading-odds_format", "net")
    expect(page.locator("#odds-high-2")).to_have_value("2.10")
    paste(page, table.replace("2,1.2,3", "2,1.3,3"))
    expect(page.locator("#odds-high-2")).to_have_value("2.30")
    paste(page, "card,high,low\n1,1.1,2.9\n2,1.4,1.4\n3,2.9,1.1")
    expect(page.locator("#odds-high-2")).to_have_value("1.40")


def test_advice_about_a_file_can_be_followed_by_hand(lab):
    page, rows = slow_design(lab), (TABLES / "classic.csv").read_text().splitlines()
    paste(page, "\n".join(row for row in rows if row[:3] != "10,"))
    page.wait_for_selector(".fix:has-text('12')")
    page.click("summary:has-text('More rules')")
    enter(page, "#field-ranks", "12")
    expect(page.locator(".odds tbody tr")).to_have_count(12)
    expect(page.locator("#file-report")).to_contain_text("The pasted table")
    expect(page.locator("[role=alert]")).to_have_count(0)


def test_the_first_line_is_plain_and_every_rule_has_a_hint(lab):
    page = lab("page=design&mode=streak&decks=infinite&ladder=2")
    page.wait_for_selector("#safety")
    assert (
        page.locator(".fields .field").count() == page.locator(".fields .field small").count() > 25
    )
    for rules, line in [
        ("", "Beatable."),
        ("&paytable=even&ranks=2&ties=push&decks=infinite&mode=flat", "Beatable."),
        ("&live_odds=0.9", "Safe for the house."),
        ("&ties=lose&deal=10", "Safe only at a fixed stake."),
    ]:
        page.goto(f"{FILE.as_uri()}#page=design{rules}")
        expect(page.locator("#safety")).to_have_text(line)


def test_an_agent_that_is_trained_on_genie_beats_random_play(lab):
    page = lab("page=design&episodes=20000")
    page.select_option("#example", "Genie's Hi Lo")
    go(page, "learn")
    page.check("#full-speed")
    go(page, "design")
    page.click("#train-on-it")
    wait_for_episodes(page, 20_000)
    page.wait_for_selector("#verdict:not(:empty)")
    random, agent, *_ = map(float, page.locator(".score strong").all_inner_texts())
    assert agent > random + 0.03
