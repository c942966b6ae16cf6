"""Python speaks Japanese on request, and always names settings as keywords."""

import os
import re
import subprocess
import sys
import warnings

import pytest
from matplotlib import font_manager

import hilo_lab as hilo
from hilo_lab import _fonts


@pytest.fixture
def japanese():
    hilo.set_language("ja")
    _fonts.japanese_font.cache_clear()
    yield
    hilo.set_language("en")
    _fonts.japanese_font.cache_clear()


def refusal(call):
    with pytest.raises((ValueError, TypeError)) as caught:
        call()
    return str(caught.value)


def labels(figure):
    (axes, *_) = figure.axes
    legend = [text.get_text() for text in axes.get_legend().get_texts()]
    return [axes.get_title(), axes.get_xlabel(), axes.get_ylabel(), *legend]


def test_settings_are_named_as_keywords():
    net = {"high": [0.5, 1], "low": [1, 0.5]}
    by_card = {card: {"high": 0.1 + card / 3, "low": 1.4 - card / 3} for card in (1, 2, 3)}
    said = [
        refusal(lambda: hilo.Rules(max_streak=3)),
        refusal(lambda: hilo.Rules(paytable=by_card)),
        refusal(lambda: hilo.Rules(paytable=net)),
        refusal(lambda: hilo.price(rtp=0.9, mode="streak", max_streak=20, memory=1)),
        refusal(lambda: hilo.system(decks="infinite")),
    ]
    assert 'mode="streak"' in said[0] and 'odds_format="net"' in said[1]
    assert "with `memory`." in said[3] and "hilo.audit()" in said[4]
    assert not any("--" in text for text in said)


def test_results_errors_and_reports_follow_the_language(japanese, tmp_path):
    audit = hilo.audit(bankroll=5)
    assert audit.verdict.startswith("このゲームは") and "元手" in audit.notes[0]
    assert "オッズ" in audit.findings.message[0] and audit.findings.action[0] == "high"
    assert "ストリーク" in refusal(lambda: hilo.Rules(max_streak=3))
    assert "インスタンス" in refusal(lambda: hilo.evaluate(dict))
    with pytest.warns(UserWarning, match="影響しません"):
        hilo.solve(side_bets="red=2")
    audit.report(tmp_path / "page.html")
    assert '<html lang="ja">' in (tmp_path / "page.html").read_text("utf-8")
    assert "fr" in refusal(lambda: hilo.set_language("fr"))


def test_saved_files_and_data_do_not(tmp_path, request):
    def made():
        hilo.Rules(ties="push").save(tmp_path / "game.toml")
        agent = hilo.train(episodes=20, trace=2)
        return (
            (tmp_path / "game.toml").read_bytes(),
            [*agent.trace.action],
            [*agent.to_frame().action],
        )

    english = made()
    request.getfixturevalue("japanese")
    assert made() == english


def test_the_environment_variable_sets_the_default():
    code = "import hilo_lab; print(ascii(hilo_lab.chance(1).verdict))"
    said = subprocess.check_output(
        [sys.executable, "-c", code], env={**os.environ, "HILO_LANG": "ja"}
    )
    assert ascii("最適に")[:-1] in said.decode()


def test_without_a_japanese_font_a_plot_says_so_once_and_is_in_english(japanese, monkeypatch):
    latin = [font for font in font_manager.fontManager.ttflist if font.name.startswith("DejaVu")]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", latin)
    agent = hilo.train(episodes=20)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        figures = [agent.plot(), agent.plot()]
    assert ["フォント" in str(each.message) for each in warned] == [True]
    assert all(label.isascii() for label in labels(figures[1]))


def test_with_a_japanese_font_every_label_is_japanese_and_can_be_drawn(japanese):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        if _fonts.japanese_font() is None:
            pytest.skip("Matplotlib finds no Japanese font here")
    agent = hilo.train(episodes=200, curve=True)
    with warnings.catch_warnings():
        # Matplotlib warns of each character that its fonts lack.
        warnings.filterwarnings("error", "Glyph")
        for figure in (agent.plot(), agent.plot_curve()):
            figure.canvas.draw()
            assert not any(re.search("[a-z]{2}", label) for label in labels(figure))
