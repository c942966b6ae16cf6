"""In Japanese the lab has no English but names, and in neither language does it ask for a flag."""

import re

import pytest
from lab import settled, train

# Names of learners, formats, games, the other language and the symbols of a formula.
NAMES = (
    "Hi Lo hilo system lab SARSA DQN REINFORCE RTP CSV TOML UTF MB xlsx ods toml json English max"
)
# Values that a user types, which the lab's hints and refusals quote.
VALUES = (
    "infinite cdhs red black card high low same both lose push or none classic even generous net"
)

# What a reader sees, tooltips and placeholders included. A whole command to run is left out.
VISIBLE = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("script, noscript, style, code").forEach((part) => part.remove());
    const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), texts = [document.title];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["title", "aria-label", "placeholder"])
        page.querySelectorAll(`[${name}]`).forEach((part) => texts.push(part.getAttribute(name)));
    return texts.join(" ");
}"""


@pytest.fixture
def read(language):
    """Checks a page once it shows ``selector``. The settings in its address or file are names."""

    def check(page, selector, file=""):
        page.wait_for_selector(selector)
        text = page.evaluate(VISIBLE)
        assert not re.findall(r"--[a-z-]+", text)
        if language == "ja":
            games = " ".join(page.locator("#example option").all_text_contents())
            given = f"{page.url.partition('#')[2]} {file}"
            known = set(re.findall("[A-Za-z]+", f"{NAMES} {VALUES} {games} {given}"))
            assert set(re.findall("[A-Za-z]{2,}", text)) - known == set()

    return check


@pytest.mark.parametrize(
    "address",
    [
        "algorithm=sarsa-lambda&stakes=1,5&skip=true",
        "algorithm=least-squares",
        "algorithm=reinforce-baseline",
        "mode=streak&max_streak=3&max_skips=1&max_win=4&decks=infinite&side_bets=red=1.95",
        "algorithm=dqn&bankroll=5&paytable=even",
    ],
)
def test_every_page(lab, language, read, address):
    page = lab(f"episodes=200&{address}", language)
    page.click("#step")
    read(page, ".update")
    train(page, 200)
    page.click("#pin")
    page.locator(".policy [role=gridcell]").first.click()
    read(page, "#verdict:not(:empty)")
    page.locator("nav button").nth(2).click()
    page.click("#hint")
    read(page, ".call:has-text('★')")
    page.click("#call-high")
    settled(page)
    read(page, "#end, #again")
    if page.locator("#end:enabled").count():
        page.click("#end")
    read(page, "#again")
    page.locator("nav button").nth(3).click()
    read(page, "#audit-verdict:not(:empty)")
    page.click("#recent")
    read(page, "#recent-agents")


def test_the_advisor(lab, language, read):
    page = lab("page=advisor", language)
    read(page, "#mini-own")
    page.click("#mini-own")
    read(page, "#start-own")
    page.click("#start-own")
    page.click("#key-8")
    read(page, "#best")
    page.click("#key-2")
    page.click("#key-A")
    read(page, ".following[aria-busy=false]")


def test_every_lesson(lab, language, read):
    page = lab("page=lessons", language)
    for number in range(7):
        page.click(f"#lesson-{number}")
        page.locator("input[name=guess]").first.check()
        page.click("#find-out")
        read(page, "#moral")


def test_refusals(lab, language, read):
    for address in [
        "gamma=2",
        "alpha=?",
        "max_streak=3",
        "ties=7",
        "goal=5",
        "observe=running-count",
        "observe=counts&decks=8",
        "page=design&decks=20",
    ]:
        read(lab(address, language), "[role=alert]")
    page = lab("page=design", language)
    for table in ["1,2\n3,4", "card,high,low\n1,0.5,-\n2,-,1", "card,high,low\nA,1,-\nK,-,1"]:
        page.reload()
        page.fill("#pasted", table)
        page.click("#read-pasted")
        read(page, "#file-report")
    for name, text in [("1.json", '{"1"'), ("1.toml", "ties = 7"), ("1.xlsx", "PK\3\4")]:
        page.reload()
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        page.set_input_files("input[type=file]", file)
        read(page, "[role=alert]", text)
