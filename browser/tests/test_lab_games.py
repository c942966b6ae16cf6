"""The lab's Play and Design pages, against the command."""

import json
import re
from pathlib import Path

import pytest
from lab import saved, settled, train, wait_for_episodes
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
TABLES = ROOT / "crates/hilo-core/tests/data/paytables"
THREE_CARDS = "card,high,low\n1,1.4,-\n2,2.9,2.9\n3,-,1.4\n"


def amount(page, row):
    return float(page.inner_text(f"#{row} .number"))


def saved_rules(page, hilo):
    return json.loads(hilo(f"rules --json --rules {saved(page, '#save-rules')}"))


def test_following_the_hints_is_perfect_skill_and_the_rest_is_luck(lab, language):
    page = lab("deal=6&episodes=2000", language)
    train(page, 2000)
    page.locator("nav button").nth(2).click()
    settled(page)
    page.keyboard.press("?")
    for _ in range(5):
        settled(page)
        page.keyboard.press(page.inner_text(".call:has-text('★') kbd").lower())
    settled(page)
    assert amount(page, "skill") == 0
    total = amount(page, "par") + amount(page, "luck")
    assert amount(page, "result") == pytest.approx(total, abs=0.016)
    expect(page.locator("#rival")).to_be_visible()
    page.keyboard.press("Enter")
    page.click("#call-high")
    settled(page)
    page.click("#end")
    expect(page.locator("#total")).to_be_visible()


def test_a_streak_is_played_by_touch(lab):
    # High wins the first hand of seed 3 at odds of 1.80, and loses that of seed 4.
    page = lab("page=play&mode=streak&max_streak=2&decks=infinite", seed=3, has_touch=True)
    expect(page.locator("#call-cash_out")).to_be_disabled()
    page.tap("#call-high")
    expect(page.locator("#call-cash_out")).to_contain_text("take 1.80")
    page.tap("#call-cash_out")
    assert amount(page, "result") == 0.8
    page.tap("#again")
    page.tap("#call-high")
    settled(page)
    assert (amount(page, "result"), amount(page, "total")) == (-1, -0.2)


def test_a_bankrolls_hint_has_the_kelly_bet_of_the_command(lab, language, hilo):
    page = lab("page=play&bankroll=20&paytable=even", language, seed=1)
    page.click("#hint")
    card = page.locator(".playing-card .face").first.inner_text()
    line = f"advise --json --lang {language} --card {card} --bankroll 20 --paytable even"
    kelly = json.loads(hilo(line))["kelly"]
    assert kelly["stake"] > 0
    expect(page.locator("#kelly")).to_contain_text(kelly["advice"])


def test_the_audit_follows_the_grid(lab, language, hilo):
    page = lab("page=design", language)
    expect(page.locator("#audit-verdict")).to_contain_text(
        json.loads(hilo(f"audit --json --lang {language}"))["verdict"]
    )
    expect(page.locator(".rtp.edge")).to_have_count(3)
    page.locator("#findings button").first.click()
    expect(page.locator("#odds-high-6")).to_have_value("1.64")
    expect(page.locator(".rtp.edge")).to_have_count(2)

    page.fill("#odds-low-4", "abc")
    page.keyboard.press("Enter")
    expect(page.locator("#odds-low-4-problem")).to_contain_text(
        {"en": 'Low on 4: "abc" cannot be read as odds', "ja": '"abc"'}[language]
    )
    expect(page.locator("#train-on-it")).to_be_disabled()
    page.fill("#odds-low-4", "5 to 2")
    page.keyboard.press("Enter")
    expect(page.locator("#odds-low-4")).to_have_value("3.50")
    odds = saved_rules(page, hilo)["odds"]
    assert (odds["low"][3], odds["high"][5]) == (3.5, 1.64)
    page.reload()
    expect(page.locator("#odds-low-4")).to_have_value("3.50")


def test_a_pasted_table_is_audited_and_trained_on(lab, language):
    page = lab("page=design&episodes=50", language)
    page.fill("#pasted", THREE_CARDS.replace("2.9,2.9", "<b>,2.9"))
    page.click("#read-pasted")
    expect(page.locator("#file-report")).to_contain_text('"<b>"')
    page.fill("#pasted", THREE_CARDS)
    page.click("#read-pasted")
    expect(page.locator(".odds tbody tr")).to_have_count(3)
    page.click("#train-on-it")
    wait_for_episodes(page, 50)
    expect(page.locator(".policy [role=rowheader]")).to_have_text(["3", "2", "1"])


def test_files_are_read_as_the_command_reads_them(lab, hilo):
    page = lab("page=design")
    books = sorted(TABLES.rglob("classic.ods")) + sorted(TABLES.rglob("shift-jis.csv"))
    assert len(books) == 2
    for table in [TABLES / "reels.csv", *books]:
        page.set_input_files("input[type=file]", table)
        truth = json.loads(hilo(f"rules --json --paytable {table}"))
        expect(page.locator("#file-report")).to_contain_text(truth["paytable_file"]["read_as"])
        page.wait_for_selector(".audit[aria-busy=false]")
        assert saved_rules(page, hilo)["odds"] == truth["odds"]

    game = ROOT / "examples/games/hi-lo-premium.toml"
    dropped = page.evaluate_handle(
        """text => { const data = new DataTransfer();
        data.items.add(new File([text], "game.toml")); return data; }""",
        game.read_text(),
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(page.locator(".odds tbody tr")).to_have_count(12)
    assert saved_rules(page, hilo) == json.loads(hilo(f"rules --json --rules {game}"))


def test_a_long_audit_can_be_stopped_and_another_follows(lab):
    page = lab("page=design")
    page.select_option("#example", "Genie's Hi Lo")
    expect(page.locator("#field-mode")).to_have_value("streak")
    page.click("#stop-audit")
    expect(page.locator(".audit")).to_contain_text("The check was stopped")
    page.select_option("#example", "Stake Hilo")
    expect(page.locator("#audit-verdict")).to_contain_text(re.compile(r"gets back 98\.9%"))


def test_an_audit_too_large_for_a_browser_gives_its_command(lab):
    page = lab("page=design&decks=20&alpha=0.5")
    expect(page.locator(".audit [role=alert] code")).to_have_text("hilo audit --decks 20")


def test_every_table_reads_as_it_is_seen_and_a_damaged_one_is_named(lab, hilo):
    page = lab("page=design&ties=lose&decks=infinite")
    for table in sorted((TABLES / "as-seen").iterdir()):
        page.set_input_files("input[type=file]", table)
        expect(page.locator("#file-report")).to_contain_text(table.name)
        truth = json.loads(hilo(f"audit --json --ties lose --decks infinite --paytable {table}"))
        for sentence in truth["verdict"].split(". "):
            expect(page.locator("#audit-verdict")).to_contain_text(sentence)
    damaged = bytearray((TABLES / "workbooks/merged-odds.xls").read_bytes())
    damaged[4342] = 0
    file = {"name": "odds.xls", "mimeType": "text/plain", "buffer": bytes(damaged)}
    page.set_input_files("input[type=file]", file)
    expect(page.locator("#file-report")).to_contain_text("this workbook is damaged")
