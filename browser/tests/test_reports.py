"""Each kind of report, in a real browser that has no network."""

import json
import os
import subprocess
from functools import reduce

import pytest

REPORTS = {
    "flat": "train --episodes 20000",
    "card": "train --observe card --episodes 2000",
    "counts": "train --observe counts --stakes 1,5 --alpha 1/n --episodes 20000",
    "streak": "train --mode streak --max-streak 4 --episodes 20000",
    "ladder": "train --mode streak --ladder 0,2,5 --decks infinite --episodes 20000",
    "bankroll": "train --bankroll 5 --goal 10 --episodes 2000",
    "show": "show agent.json",
    "compare": "compare --vary alpha=0.1,1/n --vary ties=high,lose --seeds 3 --episodes 2000",
    "audit": "audit",
    "system": "system --stakes 1,5 --tags 1,1,1,1,1,1,0,0,0,0,0,-1,-1",
    "sheet": "audit --mode streak --max-streak 3 --max-win 9 --max-skips 1 --side-bet red=1.95",
}


@pytest.fixture(scope="module", params=REPORTS)
def report(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)

    def hilo(line):
        return subprocess.check_output([os.environ["HILO"], *line.split()], cwd=folder)

    hilo("train --episodes 500 -o agent.json")
    hilo(f"{REPORTS[request.param]} --report page.html")
    context = browser.new_context(offline=True)
    page, trouble = context.new_page(), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda sent: sent.url.startswith("file:") or trouble.append(sent.url))
    page.goto((folder / "page.html").as_uri())
    yield page, json.loads(hilo(f"{REPORTS[request.param]} --json")), request.param
    assert trouble == []
    context.close()


def test_it_gives_the_conclusion_and_ends_with_the_command(report):
    page, result, kind = report
    assert page.locator("#conclusion").inner_text() == result["verdict"]
    assert (
        page.locator("section").last.locator("pre").inner_text().startswith(f"hilo {REPORTS[kind]}")
    )


def test_the_figures_are_those_of_the_json(report):
    page, result, _ = report
    figures = page.locator("data").all()
    assert len(figures) >= 2
    for figure in figures:
        path = figure.get_attribute("data-key").split(".")
        wanted = reduce(lambda part, key: part[int(key) if key.isdigit() else key], path, result)
        assert float(figure.get_attribute("value")) == wanted
        shown = figure.inner_text().removeprefix("≈ ").split(" ")[0]
        digits = shown.removesuffix("%")
        scale, last_digit = (100 if shown != digits else 1), 10 ** -len(digits.partition(".")[2])
        assert float(digits) == pytest.approx(wanted * scale, abs=0.51 * last_digit)


def test_hovering_tells_the_numbers(report):
    page, _, name = report
    if name == "system":
        assert page.locator("[data-tip]").count() == 0, "a card for printing hides no number"
        return
    for kind in (".heat", "#policy i", ".strip", ".bar", ".dot", ".track"):
        for source in page.locator(f"{kind}[data-tip]:not([data-tip=''])").all()[-1:]:
            source.scroll_into_view_if_needed()
            source.hover(force=True)
            assert page.locator("#tip").is_visible(), kind
            if kind in (".heat", "#policy i"):
                assert source.get_attribute("data-tip") in page.locator("#tip").text_content()
    assert any(letter.isdigit() for letter in page.locator("#tip").text_content())
    page.locator("h1").hover()
    assert page.locator("#tip").is_hidden()


def test_the_slider_shows_the_policy_forming(report):
    page, result, kind = report
    slider = page.locator("#time")
    assert slider.count() == REPORTS[kind].startswith("train")
    if slider.count():
        calls = page.locator("#policy :is(.high, .low)")
        learned = calls.count()
        slider.press("Home")
        assert page.locator("#moment").inner_text().startswith("The policy after 0 episodes")
        assert calls.count() < learned
        slider.press("End")
        assert f"{result['episodes']:,} episodes" in page.locator("#moment").inner_text()
        assert calls.count() == learned


def test_it_fits_a_phone_and_follows_the_colour_scheme(report):
    page, _, _ = report
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    papers = []
    for media, scheme in (("screen", "light"), ("screen", "dark"), ("print", "dark")):
        page.emulate_media(media=media, color_scheme=scheme)
        papers.append(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert papers[0] == papers[2] != papers[1]
