"""An action uses what is on the screen, and no message is a dead end."""

import re

import pytest
from lab import (
    FILE,
    PHONE,
    double_tap,
    enter,
    go,
    paste,
    saved,
    settled,
    slow_workers,
    train,
    wait_for_episodes,
)
from playwright.sync_api import expect

CLASSIC = FILE.parents[1] / "crates/hilo-core/tests/data/paytables/classic.csv"
OR_SAME = "card,higher or same,lower or same\n1,1.1,2.9\n2,1.4,1.4\n3,2.9,1.1\n"


def type_and_tap(page, field, text, button):
    """As on a phone, where the tap leaves the focus in the field."""
    page.fill(field, text)
    page.dispatch_event(button, "click")


def test_what_is_typed_counts_without_enter_while_the_worker_is_slow(lab):
    page = lab("page=design&episodes=500")
    slow_workers(page, 300)
    page.fill("#odds-high-6", "1.5")
    assert ", 1.5," in saved(page, "#save-rules").read_text()
    type_and_tap(page, "#odds-high-7", "1.77", "#page-play")
    go(page, "design")
    expect(page.locator("#odds-high-7")).to_have_value("1.77")
    slow_workers(page, 0)
    type_and_tap(page, "#odds-high-8", "2.02", "#train-on-it")
    wait_for_episodes(page, 500)
    type_and_tap(page, "#field-episodes", "800", "#train")
    expect(page.locator("#train")).to_contain_text("Train to 8,000")
    assert re.search(r"1\.5,\s*1\.77,\s*2\.02", saved(page, "#save-agent").read_text())


def test_what_is_out_of_date_looks_it_and_cannot_be_saved(lab, hilo, tmp_path):
    page = lab("episodes=500")
    train(page, 500)
    go(page, "play")
    settled(page)
    go(page, "learn")
    slow_workers(page, 1000)
    hilo("train --episodes 70 --decks 2 -o other.json")
    page.set_input_files("input[type=file]", tmp_path / "other.json")
    expect(page.locator(".stale .score")).to_be_visible()
    page.wait_for_url(re.compile("decks=2"))
    assert page.is_disabled("#save-agent") and page.locator(".stale .score").count() == 1
    go(page, "play")
    assert page.locator(".call").count() == 0
    expect(page.locator(".table")).to_contain_text("1 of 103")


def test_a_link_that_gives_another_agent_says_so(lab):
    page = lab("episodes=500&gamma=0")
    train(page, 500)
    expect(page.locator("#differs")).to_have_count(0)
    page.click("#reset")
    expect(page.locator("#differs")).to_be_visible()
    page.click("#undo")
    enter(page, "#field-alpha", "0.5")
    train(page, 5000)
    page.click("#differs button")
    expect(page.locator("#train")).to_contain_text("Train to 50,000")
    expect(page.locator("#differs")).to_have_count(0)


def test_a_stop_during_a_call_ends_the_game_and_unseen_cards_get_no_bet(lab):
    page = lab("page=play")
    page.dblclick("#call-high")
    settled(page)
    page.keyboard.down("h")
    for _ in range(3):
        settled(page)
        page.keyboard.down("h")
    page.keyboard.up("h")
    expect(page.locator(".tile").first).to_contain_text("3 of 51")
    slow_workers(page, 500)
    page.click("#call-high")
    page.click("#end")
    settled(page)
    expect(page.locator("#ending")).to_have_text("You stopped")
    expect(page.locator(".tile").first).to_contain_text("3 of 51")
    expect(page.locator("#call-high")).to_have_count(0)


def test_a_stake_that_had_to_drop_stays_down(lab):
    # High loses the first hand of seed 4, which leaves 2.
    page = lab("page=play&decks=infinite&paytable=even&bankroll=5&stakes=1,3", seed=4)
    small, large = (page.get_by_role("button", name=stake, exact=True) for stake in "13")
    large.click()
    page.click("#call-high")
    expect(large).to_be_disabled()
    while large.is_disabled() and not page.locator("#again").count():
        page.click("#call-low" if page.inner_text("#showing .face") in "8910JQK" else "#call-high")
        settled(page)
    if page.locator("#again").count():
        page.click("#again")
    expect(large).to_be_enabled()
    expect(small).to_have_attribute("aria-pressed", "true")


def test_settings_for_reading_belong_to_one_file(lab):
    page = lab("page=design")
    page.set_input_files("input[type=file]", CLASSIC)
    expect(page.locator("#file-report")).to_contain_text("classic.csv")
    page.click("summary:has-text('How to read')")
    for odds_format, odds in [("net", "2.80"), ("", "1.80"), ("net", "2.80")]:
        page.select_option("#reading-odds_format", odds_format)
        expect(page.locator("#odds-high-7")).to_have_value(odds)
    page.set_input_files("input[type=file]", CLASSIC)
    expect(page.locator("#odds-high-7")).to_have_value("1.80")


@pytest.mark.parametrize("by_button", [False, True])
def test_setting_the_tie_rule_reads_the_refused_table(lab, by_button):
    page = lab("page=design")
    paste(page, OR_SAME)
    expect(page.locator("#file-report [role=alert]")).to_be_in_viewport()
    page.click(".fix:has-text('Win for both')") if by_button else page.select_option(
        "#field-ties", "both"
    )
    expect(page.locator(".odds tbody tr")).to_have_count(3)
    expect(page.locator("#field-ties")).to_have_value("both")


def test_advice_in_design_is_a_button_that_works(lab):
    page = lab("page=design")
    paste(page, "\n".join(row for row in CLASSIC.read_text().splitlines() if row[:3] != "10,"))
    page.click(".fix:has-text('12')")
    expect(page.locator(".odds tbody tr")).to_have_count(12)
    page.click("summary:has-text('More rules')")
    enter(page, "#field-live_odds", "0.97")
    page.click(".fix:has-text('Paytable')")
    expect(page.locator("#odds-high-7")).to_be_disabled()
    page.click("#undo")
    enter(page, "#field-live_odds", "")
    expect(page.locator("#odds-high-7")).to_have_value("1.80")


def test_genie_can_be_trained_on_whatever_the_learner_was(lab):
    page = lab("page=design&observe=card&episodes=20")
    page.select_option("#example", "Genie's Hi Lo")
    page.click("#train-on-it")
    wait_for_episodes(page, 20)


def test_a_running_count_is_offered_tags(lab):
    page = lab("episodes=200,000")
    page.select_option("#field-observe", "running-count")
    page.click(".fix:has-text('1,1,1,1,0,0,0,0,0,-1,-1,-1,-1')")
    expect(page.locator("#progress")).to_have_text("0 of 200,000 episodes")


def test_a_command_is_offered_only_if_it_can_solve_the_streak(lab):
    page = lab("page=design&mode=streak")
    expect(page.locator(".audit-details .fix")).to_be_visible()
    expect(page.locator(".audit-details code")).to_have_count(0)
    page.click(".audit-details .fix")
    expect(page.locator("#audit-verdict")).to_contain_text("This game can be beaten")


def test_a_link_may_name_a_preset_and_hide_controls_and_falls_back_with_a_note(lab):
    page = lab("rules=even&lang=xx&page=nowhere&hide=alpha,design,files")
    expect(page.locator("main")).to_contain_text(re.compile("page=nowhere.*lang=xx"))
    expect(page.locator("#field-gamma")).to_be_visible()
    expect(page.locator("#field-alpha, #page-design, #save-agent")).to_have_count(0)
    go(page, "play")
    expect(page.locator("#game-name")).to_contain_text("even odds")


def test_a_host_that_forbids_workers_is_told_of(browser, tmp_path):
    strict = tmp_path / "strict.html"
    strict.write_bytes(FILE.read_bytes().replace(b"worker-src blob:", b"worker-src 'none'"))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(strict.as_uri())
        expect(page.locator("[role=alert]")).to_contain_text("cannot start its background worker")


@pytest.mark.parametrize(
    ("rules", "seed", "offer", "ending"),
    [
        ("max_win=1.5", 3, "cap of 1.50", "reached its cap"),
        ("max_streak=1", 3, "1.80× makes the pot 1.80", "longest streak"),
        ("live_odds=1&odds_step=0&max_streak=1", 3, "1.8571×", "longest streak"),
        ("max_streak=3", 4, "×", "You missed"),
        ("max_streak=3&side_bets=red=1.95", 3, "×", "You cashed out"),
    ],
)
def test_a_streak_says_what_a_win_pays_and_how_it_ended(lab, rules, seed, offer, ending):
    page = lab(f"page=play&mode=streak&decks=infinite&{rules}", seed=seed)
    expect(page.locator("#call-high")).to_contain_text(offer)
    assert ("side bets, which are not offered" in page.inner_text(".table")) == ("side" in rules)
    page.click("#call-high")
    if "cashed" in ending:
        page.click("#end")
    expect(page.locator("#ending")).to_contain_text(ending)
    *parts, result = (
        float(page.inner_text(f"#{row} .number")) for row in ("par", "skill", "luck", "result")
    )
    assert sum(parts) == pytest.approx(result, abs=1e-9)


def test_the_calls_stay_put_and_a_shuffle_shows_the_card_that_settled_the_bet(lab, language):
    phone = {"viewport": {"width": 320, "height": 640}}
    page = lab("page=play&deal=3&bankroll=20&max_hands=9", language, **phone)
    settled(page)
    place = page.locator("#call-low").bounding_box()
    page.keyboard.press("?")
    for _ in range(2):
        page.keyboard.press("h")
        settled(page)
        assert page.locator("#call-low").bounding_box() == place
    expect(page.locator("#before")).to_contain_text(re.compile("settled the bet|勝敗を決めた"))
    assert page.inner_text("#before .face") in page.inner_text("#last-hand")


@pytest.mark.parametrize("size", [(375, 667), (1280, 800)])
def test_the_grade_and_the_verdict_need_no_scrolling(lab, language, size):
    page = lab("episodes=500", language, viewport={"width": size[0], "height": size[1]})
    train(page, 500)
    expect(page.locator("#verdict:not(:empty)")).to_be_in_viewport(ratio=1)
    page.click("#restart")
    expect(page.locator("#restart")).to_be_disabled()
    assert page.evaluate("document.activeElement.tagName") != "BODY"
    go(page, "design")
    expect(page.locator("#audit-verdict:not(:empty)")).to_be_in_viewport(ratio=1)


def test_a_slow_click_lands_though_what_was_typed_moves_the_page(lab):
    page = lab("episodes=500")
    train(page, 500)
    page.fill("#field-alpha", "0.3")
    page.click("#pin", delay=150)
    expect(page.locator(".standings")).to_contain_text("Kept curve 1")
    expect(page.locator("#differs")).to_be_visible()


def test_the_odds_fit_the_narrowest_phone(lab, language):
    page = lab("page=design", language, viewport={"width": 320, "height": 568})
    page.wait_for_selector(".rtp.edge")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_work_that_takes_a_while_shows_its_progress(lab):
    page = lab("mode=streak&max_streak=8&ties=lose")
    page.wait_for_selector("#train:enabled")
    # The audit starts only once its job counts as slow, and its bar may go before a poll sees it.
    slow_workers(page, 1100)
    page.evaluate(
        """() => new MutationObserver(() => {
            window.sawBar ||= document.querySelector("#working progress[value]")?.checkVisibility();
        }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    go(page, "design")
    page.wait_for_function("() => window.sawBar")
    expect(page.locator(".audit")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#working")).to_be_hidden()


def test_the_audit_is_busy_while_a_table_is_read(lab):
    page = lab("page=design")
    page.wait_for_selector(".audit[aria-busy=false]")
    slow_workers(page, 60_000)
    page.fill("#pasted", OR_SAME)
    page.click("#read-pasted")
    expect(page.locator("#save-rules")).to_be_disabled()
    assert page.get_attribute(".audit", "aria-busy") == "true"


def test_the_footer_shows_the_licences_and_the_notices(lab):
    page = lab()
    page.click("#licences summary")
    expect(page.locator("#licences pre")).to_contain_text("MIT License")
    shown = page.text_content("#licences pre")
    for name in ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES.txt"]:
        assert (FILE.parents[1] / name).read_text("utf-8") in shown


def test_the_manual_gives_the_content_security_policy_that_the_page_runs_under(lab):
    policy = lab().get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    assert f"\n{policy}\n" in (FILE.parents[1] / "docs/lab.md").read_text("utf-8")


def test_nothing_is_said_to_run_on_a_setting_that_is_refused(lab):
    page = lab()
    wait_for_episodes(page, 0)
    slow_workers(page, 300)
    page.fill("#field-gamma", "2")
    page.click("#train")
    expect(page.locator("#field-gamma-problem")).to_be_visible()
    expect(page.locator("#train")).to_have_text("▶ Train")


def test_a_double_tap_ends_a_game_or_starts_a_lesson_and_does_no_more(lab):
    page = lab("page=play", **PHONE)
    page.click("#call-high")
    settled(page)
    slow_workers(page, 300)
    double_tap(page, "#end")
    expect(page.locator("#ending")).to_have_text("You stopped")
    for part in ["#showing", "#ending", "#again"]:
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    go(page, "lessons")
    page.click("#lesson-5")
    page.dblclick("#find-out")
    page.wait_for_selector("#moral")


def test_learn_shows_the_odds_and_what_is_in_reach_and_when_a_change_applies(lab):
    page = lab()
    expect(page.locator("#about-q")).to_contain_text("starts at 1")
    expect(page.locator("#in-reach strong")).to_have_text("-0.0854")
    expect(page.locator("#learn-odds tbody tr").first).to_contain_text("1.80")
    page.click("#step")
    page.wait_for_selector(".update")
    page.fill("#field-alpha", "0.5")
    page.dblclick("#step")
    expect(page.locator("#change-waits")).to_contain_text("from episode 2")
