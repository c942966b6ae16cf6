"""The lab's Learn page and its lessons, against the command."""

import json
import re

import pytest
from lab import FILE, saved_agent, train, wait_for_episodes
from playwright.sync_api import expect


def enter(page, name, text):
    page.fill(f"#field-{name}", text)
    page.keyboard.press("Enter")


def episodes(page):
    return int(page.get_attribute("#progress", "data-episodes"))


def test_it_is_one_small_file():
    assert FILE.stat().st_size < 2_500_000


def test_one_press_trains_and_grades_as_the_command_does(lab, language, hilo):
    page, truth = lab(language=language), json.loads(hilo(f"train --json --lang {language}"))
    train(page, 100_000)
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#verdict")).to_contain_text(truth["verdict"])
    expect(page.locator(".standings .number")).to_have_text(
        ["-1.234", "+4.911", "-0.085", "-7.435"]
    )
    mistakes = json.loads(hilo("train -o a.json --json") and hilo("show a.json --json"))
    expect(page.locator(".policy [role=gridcell].mistake")).to_have_count(mistakes["mistake_count"])

    page.click("#pin")
    page.click("#try-next")
    expect(page.locator("#field-alpha")).to_have_value("1/n")
    best = json.loads(hilo("train --alpha 1/n --json"))["agent"]["per_episode"]
    expect(page.locator(".standings .number").first).to_have_text(f"{best:.3f}")
    expect(page.locator(".standings .number").nth(1)).to_have_text("-1.234")

    page.click(".language")
    expect(page.locator("html")).not_to_have_attribute("lang", language)
    assert "alpha=1/n" in page.url and "lang=" in page.url


@pytest.mark.parametrize(
    "settings",
    [
        "seed=7",
        "algorithm=actor-critic&observe=card",
        "observe=counts&alpha=1/n&epsilon=1:0.05:2000&stakes=1,5",
        "algorithm=double-q&mode=streak&max_streak=4&live_odds=0.97&decks=infinite",
        "algorithm=sarsa-lambda&bankroll=5&goal=10&paytable=even&ties=push&ace=high",
    ],
)
def test_a_table_has_the_commands_bytes_and_each_opens_the_others(lab, hilo, tmp_path, settings):
    flags = " ".join("--" + pair.replace("_", "-") for pair in settings.split("&"))
    hilo(f"train {flags} --episodes 3000 -o short.json")
    hilo("train --resume short.json --episodes 27000 -o long.json")
    page = lab(f"{settings}&episodes=3000")
    page.click("#step")
    page.wait_for_selector(".update")
    train(page, 3000)
    (tmp_path / "page.json").write_bytes(saved_agent(page))
    assert (tmp_path / "page.json").read_bytes() == (tmp_path / "short.json").read_bytes()
    assert json.loads(hilo("eval page.json --json"))["episodes"] == 3000

    other = lab()
    other.set_input_files("input[type=file]", tmp_path / "short.json")
    wait_for_episodes(other, 3000)
    train(other, 30_000)
    assert saved_agent(other) == (tmp_path / "long.json").read_bytes()


def test_a_hand_at_a_time_shows_the_commands_arithmetic(lab, language, hilo):
    page = lab(language=language)
    for update in json.loads(hilo("train --trace 2 --episodes 1 --json"))["trace"]:
        page.click("#step")
        cards = [update["situation"].split()[0], update["turned"]]
        expect(page.locator(".update .face")).to_have_text(cards)
        sums = [f"{update[name]:.4g}" for name in ("target", "after")]
        expect(page.locator(".sums b")).to_have_text(sums)
        expect(page.locator(".cell tbody")).to_contain_text(f"{update['after']:+.2f}")


def test_a_cell_is_chosen_by_keys_and_tells_why(lab, language):
    page = lab("gamma=0", language)
    page.focus(".policy [role=grid]")
    for _ in range(7):
        page.keyboard.press("ArrowDown")
    # On a 7, High wins on 27 of the 51 other cards, and pays 1.8.
    expect(page.locator("#reason")).to_contain_text(
        re.compile(r"52\.9%.*1\.80.*(loses 0\.0471|0\.0471 の損失)")
    )
    expect(page.locator(".cell tbody tr").last.locator("td").nth(1)).to_have_text("-0.047")


def test_alpha_changes_a_run_and_the_observation_restarts_it(lab):
    page = lab("episodes=1e10")
    page.check("#full-speed")
    page.click("#train")
    page.wait_for_function("() => document.querySelector('#progress').dataset.episodes > 50000")
    enter(page, "alpha", "0.02")
    more = episodes(page) * 3
    page.wait_for_function(f"() => document.querySelector('#progress').dataset.episodes > {more}")
    page.click("#train")
    agent = json.loads(saved_agent(page))
    assert agent["settings"]["alpha"] == 0.02 and agent["episodes"] == episodes(page) > more

    page.select_option("#field-observe", "card")
    wait_for_episodes(page, 0)
    page.click("#go-back")
    wait_for_episodes(page, agent["episodes"])
    assert json.loads(saved_agent(page)) == agent


def test_a_reload_keeps_the_agent_and_the_pins(lab):
    page = lab("episodes=5000&ties=lose")
    train(page, 5000)
    page.click("#pin")
    before = saved_agent(page)
    for visit in (page.reload, lambda: page.goto("about:blank") or page.goto(FILE.as_uri())):
        visit()
        wait_for_episodes(page, 5000)
        assert saved_agent(page) == before
        expect(page.locator(".standings tr")).to_have_count(5)


def test_a_link_to_other_settings_starts_afresh(lab):
    page = lab("episodes=500")
    train(page, 500)
    for detour in ([], ["about:blank"]):
        for address in [*detour, f"{FILE.as_uri()}#episodes=500&alpha=0.5"]:
            page.goto(address)
        wait_for_episodes(page, 0)
        page.click("#go-back")
        wait_for_episodes(page, 500)


def test_bad_input_is_told_beside_its_field_and_loses_nothing(lab, language, tmp_path):
    page = lab("episodes=500", language)
    train(page, 500)
    before = saved_agent(page)
    enter(page, "gamma", "2")
    expect(page.locator("#field-gamma-problem")).to_contain_text(
        {"en": "“Discount γ” is 2, which is out of", "ja": "「割引率 γ」の値 2 は範囲外"}[language]
    )
    expect(page.locator("#train")).to_be_disabled()
    enter(page, "gamma", "")
    expect(page.locator("#train")).to_be_enabled()
    (tmp_path / "cut.json").write_bytes(before[:900])
    page.set_input_files("input[type=file]", tmp_path / "cut.json")
    expect(page.locator("[role=alert]")).to_contain_text(
        {"en": "agent file", "ja": "エージェント"}[language]
    )
    assert saved_agent(page) == before


@pytest.mark.parametrize(
    ("address", "field", "message"),
    [
        ("alpha=<img src=x onerror=alert(1)>", "alpha", "<img src=x"),
        ("max_streak=3&seed=2", "max_streak", "Way of betting: Streak"),
        ("ties=nobody", "ties", "is not recognised"),
        ("constructor=1", "constructor", "is no setting"),
        ("paytable=/etc/passwd.csv", "paytable", "cannot be opened by its name"),
        ("observe=counts&decks=8", "decks", "hilo train --observe counts --decks 8"),
    ],
)
def test_a_bad_url_is_refused_by_name_and_can_be_fixed(lab, address, field, message):
    page = lab(address)
    problem = page.locator(f"#field-{field}-problem")
    expect(problem).to_be_visible()
    expect(problem).to_contain_text(message)
    assert page.locator("img").count() == 0
    page.select_option("#field-ties", "") if field == "ties" else enter(page, field, "")
    expect(page.locator("#train")).to_be_enabled()


def test_each_lesson_comes_out_as_it_says(lab, language):
    page = lab("page=lessons", language)
    # The second figure is in the manual's experiments, or is a closed form.
    results = [
        (1, "-0.0854"),
        (1, "-0.0854"),
        (2, "+86.27"),
        (0, "26"),
        (1, "+4.90"),
        (0, "+4.91"),
        (1, "+194.7"),
    ]
    for number, (answer, figure) in enumerate(results):
        page.click(f"#lesson-{number}")
        page.locator("input[name=guess]").nth(answer).check()
        page.click("#find-out")
        expect(page.locator("#moral")).to_contain_text(figure)
        expect(page.locator("#moral b")).to_have_text(re.compile("were right|予想どおり"))
    expect(page.locator("#last-lesson")).to_be_visible()
    page.click("#lesson-5")
    page.locator(".lesson .heading button").first.click()
    wait_for_episodes(page, 1000)
    assert json.loads(saved_agent(page))["model"]["kind"] == "network"


def test_every_page_fits_a_phone_in_the_dark(lab, language):
    phone = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark", "has_touch": True}
    page = lab("episodes=300&same_odds=12&stakes=1,5", language, **phone)
    train(page, 300)
    for tab, shown in enumerate([".standings", "#find-out", "#call-same", "#audit-verdict"]):
        page.locator("nav button").nth(tab).tap()
        page.wait_for_selector(shown)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340
