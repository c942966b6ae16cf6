"""The lab loses nothing without a way back."""

import pytest
from lab import (
    FILE,
    enter,
    go,
    other_tab,
    paste,
    saved_agent,
    settled,
    slow_workers,
    train,
    wait_for_episodes,
)
from playwright.sync_api import expect

EDITS = {"high-2": "1.11", "high-3": "1.22", "low-9": "1.33", "low-10": "1.44"}
OR_SAME = "card,higher or same,lower or same\n1,1.1,2.9\n2,1.4,1.4\n3,2.9,1.1\n"


def edit(page):
    for cell, text in EDITS.items():
        enter(page, f"#odds-{cell}", text)


def expect_edits(page):
    for cell, text in EDITS.items():
        expect(page.locator(f"#odds-{cell}")).to_have_value(text)


def test_an_agent_comes_back_after_a_lesson_a_file_and_a_reload(lab, hilo, tmp_path):
    page = lab("episodes=500&ties=lose")
    train(page, 500)
    mine = saved_agent(page)
    go(page, "lessons")
    page.click("#lesson-5")
    page.click("#find-out")
    page.locator(".lesson .heading button").last.click()
    wait_for_episodes(page, 1000)
    page.click("#undo")
    wait_for_episodes(page, 500)
    assert saved_agent(page) == mine and "ties=lose" in page.url

    hilo("train --episodes 70 -o other.txt")
    page.set_input_files("input[type=file]", tmp_path / "other.txt")
    wait_for_episodes(page, 70)
    page.click("#pin")
    expect(page.locator(".standings")).to_contain_text("Kept curve 1")
    page.reload()
    wait_for_episodes(page, 70)
    page.click("#recent")
    page.click("#recent-agents button:has-text('500 episodes')")
    wait_for_episodes(page, 500)
    assert saved_agent(page) == mine


def test_a_second_tab_leaves_the_first_ones_agent_and_pins(lab):
    first = lab("episodes=500")
    train(first, 500)
    mine, second = saved_agent(first), other_tab(first)
    wait_for_episodes(second, 500)
    first.click("#pin")
    second.click("#step")
    second.wait_for_selector(".update")
    train(second, 5000)
    first.reload()
    wait_for_episodes(first, 500)
    assert saved_agent(first) == mine
    expect(first.locator(".standings")).to_contain_text("Kept curve 1")
    second.reload()
    wait_for_episodes(second, 5000)


@pytest.mark.parametrize("wrong", ["#odds-high-6", "#field-decks"])
def test_an_error_holds_up_no_other_edit_and_stays_where_it_is(lab, wrong):
    page = lab("page=design")
    enter(page, wrong, "x")
    edit(page)
    page.select_option("#field-ties", "lose")
    go(page, "learn")
    go(page, "design")
    page.reload()
    expect_edits(page)
    expect(page.locator("[aria-invalid=true]")).to_have_id(wrong[1:])
    expect(page.locator("#save-rules")).to_be_disabled()
    enter(page, wrong, "2")
    expect_edits(page)
    expect(page.locator("#save-rules")).to_be_enabled()


def test_looking_through_the_examples_keeps_the_edits(lab):
    page = lab("page=design")
    edit(page)
    page.focus("#example")
    page.keyboard.press("ArrowDown")
    expect_edits(page)
    page.click("#use-example")
    expect(page.locator("#odds-high-2")).to_have_value("1.04")
    page.select_option("#example", "even")
    page.click("#undo")
    expect_edits(page)
    page.select_option("#example", "even")
    page.reload()
    page.click("#recent")
    page.locator("#recent-games button").first.click()
    expect_edits(page)


def test_a_refused_table_is_not_read_over_newer_edits_and_its_text_stays(lab):
    page = lab("page=design")
    page.fill("#pasted", OR_SAME)
    page.click("#read-pasted")
    expect(page.locator("#file-report [role=alert]")).to_be_visible()
    edit(page)
    page.select_option("#field-ties", "both")
    page.select_option("#reading-odds_format", "net")
    go(page, "learn")
    go(page, "design")
    page.wait_for_selector(".audit[aria-busy=false]")
    expect_edits(page)
    expect(page.locator("#pasted")).to_have_value(OR_SAME)


def test_a_reload_keeps_the_game_and_the_lesson_and_back_is_the_page_before(lab):
    page = lab("page=lessons")
    page.click("#lesson-4")
    page.locator("input[name=guess]").nth(1).check()
    page.click("#find-out")
    moral = page.inner_text("#moral")
    go(page, "play")
    for _ in range(3):
        page.click("#call-high")
    settled(page)
    table = page.inner_text(".table")
    page.reload()
    settled(page)
    assert page.inner_text(".table") == table
    go(page, "design")
    enter(page, "#field-decks", "2")
    page.go_back()
    expect(page.locator("#game-name")).to_contain_text("2 decks")
    page.go_back()
    page.reload()
    expect(page.locator("#moral")).to_have_text(moral)
    expect(page.locator("#lesson-4")).to_contain_text("done")


def test_a_tab_keeps_its_agent_when_the_tab_that_made_it_trains_on(lab):
    first = lab("episodes=500")
    train(first, 500)
    mine, second = saved_agent(first), other_tab(first)
    wait_for_episodes(second, 500)
    train(first, 5000)
    second.click("#recent")
    expect(second.locator("#recent-agents li")).to_have_count(2)
    second.reload()
    wait_for_episodes(second, 500)
    assert saved_agent(second) == mine


def test_edits_outlast_their_tab_and_leave_the_learner_alone(lab):
    page = lab("page=design")
    edit(page)
    page.click("#recent")
    other = other_tab(page, "page=design&alpha=0.5")
    page.close()
    other.click("#recent")
    other.click("#recent-games button")
    expect_edits(other)
    assert "alpha=0.5" in other.url


def test_the_oldest_game_stays_under_recent_when_it_is_taken_up(lab):
    page = lab("page=design")
    for deal in range(12, 24):
        page.goto(f"{FILE.as_uri()}#page=design&deal={deal}")
        expect(page.locator("#field-deal")).to_have_value(str(deal))
    page.click("#recent")
    games = page.locator("#recent-games b")
    listed = games.all_text_contents()
    assert len(listed) == 12
    games.last.click()
    expect(page.locator("#field-deal")).to_have_value("12")
    page.click("#recent")
    expect(games).to_have_count(12)
    assert games.all_text_contents() == [listed[-1], *listed[:11]]


def test_a_game_that_one_tab_replaced_outlasts_the_next_edit_in_the_tab_that_made_it(lab):
    first = lab("page=design")
    enter(first, "#odds-high-2", "1.11")
    second = other_tab(first, "page=design")
    second.click("#recent")
    second.click("#recent-games button")
    expect(second.locator("#odds-high-2")).to_have_value("1.11")
    second.select_option("#example", "even")
    enter(first, "#odds-high-2", "1.55")
    second.click("#recent")
    expect(second.locator("#recent-games small")).to_contain_text(["1.55", "1.11"])


def test_an_agent_that_an_idle_tab_set_aside_grows_old_like_any_other(lab):
    idle = lab("episodes=101")
    train(idle, 101)
    idle.click("#restart")
    wait_for_episodes(idle, 0)
    busy = other_tab(idle, "episodes=200")
    for episodes in range(201, 213):
        busy.goto(f"{FILE.as_uri()}#episodes={episodes}")
        wait_for_episodes(busy, 0)
        train(busy, episodes)
    expect(idle.locator("p.notice")).to_contain_text("212 episodes")
    idle.click("#recent")
    listed = [f"{episodes} episodes" for episodes in range(212, 200, -1)]
    expect(idle.locator("#recent-agents b")).to_contain_text(listed)


def test_agents_that_played_only_a_hand_count_towards_the_twelve(lab):
    page = lab()
    for seed in range(1, 14):
        page.goto(f"{FILE.as_uri()}#seed={seed}")
        expect(page.locator(".update")).to_have_count(0)
        wait_for_episodes(page, 0)
        page.click("#step")
        page.wait_for_selector(".update")
    page.click("#recent")
    expect(page.locator("#recent-agents li")).to_have_count(12)


def test_a_link_sets_the_agent_aside_over_a_reload_and_back_returns_it(lab):
    page = lab("episodes=500")
    train(page, 500)
    page.goto(f"{FILE.as_uri()}#episodes=900&alpha=0.5")
    wait_for_episodes(page, 0)
    page.reload()
    wait_for_episodes(page, 0)
    page.go_back()
    wait_for_episodes(page, 500)


def test_undo_brings_back_the_hands_that_were_played(lab):
    page = lab("page=play&decks=2")
    page.click("#call-high")
    go(page, "design")
    page.select_option("#example", "even")
    go(page, "play")
    expect(page.locator(".tile").first).to_contain_text("1 of 51")
    page.click("#undo")
    expect(page.locator(".tile").first).to_contain_text("2 of 103")


def test_barely_trained_agents_push_out_no_trained_one(lab):
    page = lab("episodes=500")
    train(page, 500)
    page.uncheck("#full-speed")
    enter(page, "#field-episodes", "1e9")
    slow_workers(page, 20)
    page.click("#restart")
    page.click("#train")
    learners = page.locator("#field-algorithm option").evaluate_all(
        "all => all.map((it) => it.value)"
    )
    page.focus("#field-algorithm")
    for learner in learners[1:-1]:
        page.keyboard.press("ArrowDown")
        expect(page.locator("#field-algorithm")).to_have_value(learner)
        page.wait_for_function("() => document.querySelector('#progress').dataset.episodes > 0")
    page.click("#recent")
    expect(page.locator("#recent-agents li")).to_have_count(12)
    expect(page.locator("#recent-agents b").last).to_contain_text("500 episodes")


def test_a_finished_agent_stays_when_training_goes_on_from_it(lab):
    page = lab("episodes=500")
    train(page, 500)
    mine = saved_agent(page)
    slow_workers(page, 20)
    page.fill("#field-alpha", "0.5")
    page.click("#train")
    wait_for_episodes(page, 5000)
    page.click("#recent")
    expect(page.locator("#recent-agents b")).to_contain_text(["5,000 episodes", "500 episodes"])
    page.locator("#recent-agents button").nth(1).click()
    wait_for_episodes(page, 500)
    assert saved_agent(page) == mine


def test_a_pasted_and_a_priced_game_outlast_their_tab(lab):
    page = lab("page=design")
    slow_workers(page, 300)
    paste(page, "card,high,low\n1,1.41,-\n2,2.9,2.9\n3,-,1.4\n")
    expect(page.locator("#odds-high-1")).to_have_value("1.41")
    page.click("#price")
    page.wait_for_selector("#priced:not(:empty)")
    priced = page.input_value("#odds-high-2")
    other = other_tab(page, "page=design")
    other.click("#recent")
    page.close()
    expect(other.locator("#recent-games small")).to_contain_text([f"{float(priced):g}", "1.41"])


def test_a_double_click_removes_one_curve_and_that_can_be_undone(lab):
    page = lab("episodes=50")
    for episodes in [50, 1000]:
        train(page, episodes)
        page.click("#pin")
    slow_workers(page, 300)
    page.locator(".standings button").first.dblclick()
    expect(page.locator(".standings button")).to_have_count(1)
    page.click("#undo")
    expect(page.locator(".standings button")).to_have_count(2)
