"""What the lab shows and keeps while an agent from a file is still being valued."""

import re

import pytest
from lab import enter, other_tab, saved, saved_agent, train, wait_for_episodes
from playwright.sync_api import expect

HOLD_VALUES = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", (event) => {
            if (!window.isHolding || !event.data.value?.point) return;
            event.stopImmediatePropagation();
            const answer = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
            const value = { isError: true, value: { message: "out of memory" } };
            const earlier = window.release;
            window.release = () => { earlier?.(); answer(event.data) };
            window.fail = () => answer({ ...event.data, type: "HANDLER", name: "throw", value });
        });
    }
    postMessage(message, ...rest) {
        if (message.path?.[0] === "snapshot") window.valuations += 1;
        super.postMessage(message, ...rest);
    }
};
"""


@pytest.fixture
def trainer(lab):
    page = lab("mode=streak&max_streak=3&episodes=2000")
    train(page, 2000)
    return page


@pytest.fixture
def opening(lab, trainer):
    """A tab with an agent of its own, which is opening the trainer's. The value is held back."""
    page = lab("episodes=500")
    train(page, 500)
    page.add_init_script(HOLD_VALUES)
    page.reload()
    wait_for_episodes(page, 500)
    page.evaluate("() => { window.isHolding = true; window.valuations = 0 }")
    page.set_input_files("input[type=file]", saved(trainer, "#save-agent"))
    page.wait_for_selector("#first-look")
    page.wait_for_function("() => !!window.release")
    return page


@pytest.fixture
def opener(hilo, tmp_path):
    def open_agent(page, episodes, is_held=False):
        hilo(f"train --episodes {episodes} -o {episodes}.json")
        page.set_input_files("input[type=file]", tmp_path / f"{episodes}.json")
        if not is_held:
            wait_for_episodes(page, episodes)

    return open_agent


def release(page):
    page.evaluate("() => { window.isHolding = false; window.release() }")


def recent(page):
    page.click("#recent")
    return page.locator("#recent-agents b")


def test_the_policy_is_shown_before_the_value_is_known(trainer, opening):
    policy = trainer.text_content(".policy")
    assert opening.text_content("#first-look .policy") == policy
    expect(opening.locator("#score")).to_have_count(1)
    expect(opening.locator("#score")).to_be_hidden()
    release(opening)
    wait_for_episodes(opening, 2000)
    expect(opening.locator("#first-look")).to_have_count(0)
    assert opening.text_content(".policy") == policy


def test_a_reload_keeps_the_agent_and_the_one_before_it(trainer, opening):
    agents = recent(opening)
    expect(agents).to_contain_text(["2,000 episodes", "500 episodes"])
    expect(agents.first).not_to_contain_text("expected profit")
    opening.reload()
    wait_for_episodes(opening, 2000)
    assert saved_agent(opening) == saved_agent(trainer)
    expect(recent(opening)).to_have_count(2)
    expect(agents.first).to_have_text(recent(trainer).text_content())


def test_an_agent_that_was_undone_before_its_value_is_still_under_recent(trainer, opening):
    opening.evaluate("window.isHolding = false")
    opening.click("#undo")
    wait_for_episodes(opening, 500)
    recent(opening).filter(has_text="2,000 episodes").click()
    wait_for_episodes(opening, 2000)
    assert saved_agent(opening) == saved_agent(trainer)


def test_a_change_of_settings_does_not_start_the_valuation_again(opening):
    enter(opening, "#field-episodes", "3000")
    opening.wait_for_selector("#working")
    assert opening.evaluate("window.valuations") == 1
    release(opening)
    wait_for_episodes(opening, 2000)


def test_a_second_tab_makes_no_copy(opening):
    second = other_tab(opening)
    wait_for_episodes(second, 2000)
    release(opening)
    wait_for_episodes(opening, 2000)
    for page in [second, opening]:
        expect(recent(page)).to_contain_text(["expected profit"] * 2)
        expect(page.locator("#recent-agents li")).to_have_count(2)


def test_undo_returns_an_agent_whose_entry_another_tab_has_trained_since(trainer, opening, opener):
    second = other_tab(opening)
    wait_for_episodes(second, 2000)
    opener(second, 70)
    release(opening)
    wait_for_episodes(opening, 2000)
    train(opening, 20_000)
    expect(recent(opening).first).to_contain_text("20,000 episodes")
    second.click("#undo")
    wait_for_episodes(second, 2000)
    second.reload()
    wait_for_episodes(second, 2000)
    assert saved_agent(second) == saved_agent(trainer)
    expect(recent(second)).to_contain_text(["2,000 ep", "20,000 ep", "70 ep", "500 ep"])


def test_an_opened_agent_is_stored_without_waiting_for_the_game_that_it_replaces(lab, opener):
    page = lab("ties=lose")
    wait_for_episodes(page, 0)
    # The lab never hears that a write is done, as when the page reloads first.
    page.evaluate("void Object.defineProperty(IDBTransaction.prototype, 'oncomplete', {set() {}})")
    opener(page, 70)
    expect(recent(other_tab(page))).to_contain_text(["70 episodes"])


def test_a_tab_can_go_back_to_a_file_that_another_tab_opened_too_and_trained(lab, opener):
    first = lab()
    second = other_tab(first)
    for page in [first, second]:
        wait_for_episodes(page, 0)
    for page in [first, second]:
        opener(page, 2000)
    mine = saved_agent(second)
    second.click("#restart")
    wait_for_episodes(second, 0)
    train(first, 20_000)
    expect(recent(second)).to_contain_text(["expected profit"] * 2)
    second.click("#go-back")
    wait_for_episodes(second, 2000)
    assert saved_agent(second) == mine


def test_an_agent_that_fails_to_open_leaves_the_way_back_to_the_one_before(opening):
    opening.add_init_script("window.isHolding = true")
    opening.reload()
    opening.wait_for_function("() => !!window.fail")
    opening.evaluate("() => { window.isHolding = false; window.fail() }")
    expect(opening.locator("main")).to_contain_text("out of memory")
    opening.click("#go-back")
    wait_for_episodes(opening, 500)
    expect(recent(opening)).to_have_count(1)


def test_a_full_recent_drops_the_agent_used_longest_ago_and_only_for_one_that_opens(lab, opener):
    page = lab()
    page.add_init_script(HOLD_VALUES)
    for episodes in [*range(10, 22), 10, 22]:
        opener(page, episodes)
    listed = [f"{episodes} episodes" for episodes in [22, 10, *range(21, 11, -1)]]
    expect(recent(page)).to_contain_text(listed)
    page.reload()
    wait_for_episodes(page, 22)
    page.evaluate("window.isHolding = true")
    opener(page, 23, is_held=True)
    page.wait_for_function("() => !!window.fail")
    second = other_tab(page, "episodes=22")
    wait_for_episodes(second, 22)
    page.evaluate("() => { window.isHolding = false; window.fail() }")
    wait_for_episodes(page, 0)
    expect(recent(page)).to_have_text([re.compile(text) for text in listed])


def test_training_in_another_tab_does_not_start_a_lessons_valuation_again(lab):
    page = lab("page=lessons&lesson=5")
    page.click("#find-out")
    page.wait_for_selector("#moral")
    page.add_init_script(HOLD_VALUES + "window.isHolding = true; window.valuations = 0")
    page.reload()
    page.wait_for_function("() => !!window.release")
    second = other_tab(page)
    second.click("#page-learn")
    second.click("#step")
    expect(recent(page)).to_have_count(1)
    release(page)
    page.wait_for_selector("#moral")
    assert page.evaluate("window.valuations") == 2, "The lesson has two agents."


def test_nothing_is_said_to_be_working_once_a_new_agent_has_failed_too(opening):
    for _ in range(2):
        opening.wait_for_function("() => !!window.fail")
        opening.evaluate("() => { const { fail } = window; window.fail = undefined; fail() }")
    expect(opening.locator("main")).to_contain_text("out of memory")
    expect(opening.locator("#progress")).to_have_text("")
