"""Training, reading and saving agents, and the questions about a game."""

import _thread
import doctest
import importlib
import io
import json
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest

import hilo_lab as hilo

matplotlib.use("Agg")


def command(line, cwd=None):
    hilo_command = Path(sys.executable).with_name("hilo")
    return subprocess.run([hilo_command, *line.split()], cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize(
    "module", ["", "._agent", "._compare", "._evaluate", "._questions", "._rules"]
)
def test_the_docstrings_examples(module):
    failed, attempted = doctest.testmod(importlib.import_module(f"hilo_lab{module}"))
    assert attempted and not failed


def test_python_and_the_command_give_the_same_bytes(tmp_path):
    command("train --ties push --episodes 1200 --epsilon 1:0.1:900 -o command.json", tmp_path)
    rules, seen = hilo.Rules(ties="push"), []
    first = hilo.train(
        rules,
        episodes=np.int64(700),
        epsilon="1:0.1:900",
        callback=lambda agent: seen.append(agent.episodes),
        every=300,
        curve=True,
        trace=5,
    )
    hilo.train(resume=pickle.loads(pickle.dumps(first)), episodes=500).save(
        tmp_path / "python.json"
    )
    assert (tmp_path / "python.json").read_bytes() == (tmp_path / "command.json").read_bytes()
    assert seen == [300, 600, 700] and len(first.trace) == 5 and first.episodes == 700
    assert first.curve["episodes"].is_unique
    assert first.curve["per_episode"].iloc[-1] == hilo.evaluate(first).agent.per_episode


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("solve --decks 2", lambda: hilo.solve(decks=np.int32(2))),
        ("chance 5 --ranks 9", lambda: hilo.chance(5, ranks=9)),
        ("audit --rules even", lambda: hilo.audit("even")),
        ("price --rtp 0.97 --against counts", lambda: hilo.price(rtp=0.97, against="counts")),
        ("advise --card 7 --seen 2,K", lambda: hilo.advise(card=7, seen=[2, "K"])),
    ],
)
def test_results_are_the_commands_json_and_pickle(line, call):
    result = call()
    assert result.to_dict() == json.loads(command(f"{line} --json").stdout)
    assert pickle.loads(pickle.dumps(result)) == result
    assert "<table>" in result._repr_html_() and "\n" in repr(result)


def test_the_q_array_and_the_frame_agree():
    agent = hilo.train(episodes=200)
    row = agent.to_frame().query("card == '7' and remaining == 30").iloc[0]
    assert agent.q.shape == agent.visits.shape == (2, 13, 52) and agent.visits.sum() == 200 * 51
    assert [row.q_low, row.q_high] == agent.q[:, 6, 30].tolist()

    counter = hilo.train(episodes=200, observe="counts")
    assert counter.q.shape == (2, 20_839)
    assert np.array_equal(counter.to_frame()[["q_low", "q_high"]].T, counter.q)
    regret = hilo.evaluate(counter).observation_regret
    assert counter.mistakes()["cost"].sum() == pytest.approx(regret)


def test_the_frame_has_the_rows_of_the_commands_csv(tmp_path):
    agent = hilo.train(episodes=3, mode="streak", max_streak=3, skip=True, observe="card")
    agent.save(tmp_path / "a.json")
    csv = pd.read_csv(
        io.StringIO(command("show a.json --csv", tmp_path).stdout), dtype={"card": str}
    )
    frame = agent.to_frame().astype({"card": str, "action": str})
    assert csv["action"].str.contains(" or ").any()
    shared = csv[["card", "wins"]].merge(frame)
    pd.testing.assert_frame_equal(shared, csv[frame.columns])


def test_results_and_q_values_make_frames_of_plain_numbers():
    agent = hilo.train()
    grades = {
        "sarsa": hilo.evaluate(agent),
        "ruined": hilo.evaluate(agent, bankroll=2, simulate=99),
    }
    frame = hilo.to_frame(grades)
    assert frame["agent"].tolist() == [grade.agent.per_episode for grade in grades.values()]
    assert frame["agent_exact"].tolist() == [True, False] and frame["regret"].dtype == float
    assert frame.loc["ruined", "ruin_chance"] == grades["ruined"].ruin.chance
    assert hilo.to_frame([hilo.chance(2)])["chance"][0] == hilo.chance(2).chance
    sizes = agent.to_frame()[["q_low", "q_high"]].abs()
    assert np.abs(agent.q).min() < 1e-300 and sizes[sizes > 0].min().min() > 1e-12


def test_an_agent_that_another_thread_trains_says_so():
    agent, errors = hilo.Agent(), set()
    trainer = threading.Thread(target=agent.train, args=[10**6])
    trainer.start()
    while trainer.is_alive() and not errors:
        try:
            assert agent.episodes in (0, 10**6)
        except RuntimeError as error:
            errors.add(str(error))
    trainer.join()
    assert "another thread is training" in errors.pop() and agent.episodes == 10**6


def test_rules_are_values(tmp_path):
    rules = hilo.Rules.load("generous", stakes=np.array([1, 5]), decks=float("inf"))
    rules.save(tmp_path / "game.toml")
    assert hilo.Rules.load(tmp_path / "game.toml") == rules == pickle.loads(pickle.dumps(rules))
    assert eval(f"hilo.{rules!r}") == rules == rules.replace(paytable=rules.odds)
    assert rules.actions[3] == "high for 5" and rules.decks == "infinite"


def test_tables_are_frames(tmp_path):
    priced = hilo.price(rtp=0.97)
    priced.save(tmp_path / "table.csv")
    audit = hilo.audit(paytable=tmp_path / "table.csv")
    assert audit.players.card.rtp == priced.card_rtp and audit.bets["rtp"].max() <= 1
    assert audit.players.counts.rtp == pytest.approx(priced.rtp, abs=1e-14)
    assert hilo.audit().findings["kind"].value_counts()["player-edge"] == 3
    sweep = hilo.solve_each(vary={"decks": range(1, 3)})
    assert sweep["best"].tolist() == pytest.approx([4.910768331877, 7.411732502321])


@pytest.mark.parametrize("game", [{}, {"observe": "counts"}, {"mode": "streak", "max_streak": 3}])
def test_plots_and_reports(game, tmp_path):
    agent = hilo.train(episodes=300, curve=True, **game)
    assert [axes.get_title() for axes in agent.plot().axes] == [
        "What the agent chooses",
        "How it learned",
    ]
    chart, curve = agent.plot().axes
    shades = np.unique(chart.images[0].get_array())
    assert len(chart.get_legend().get_patches()) == len(shades) and curve.get_xscale() == "symlog"
    agent.report(tmp_path / "agent.html")
    assert hilo.evaluate(agent).verdict in (tmp_path / "agent.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"alpha": 2}, "--alpha 2"),
        ({"gamma": float("nan")}, "--gamma nan"),
        ({"ties": "puhs"}, "--ties puhs"),
        ({"episodes": -1}, "--episodes -1"),
        ({"ranks": 9}, "--ranks 9"),
    ],
)
def test_bad_settings_raise_the_commands_message(keywords, flags):
    with pytest.raises(ValueError) as raised:
        hilo.train(**keywords)
    # The two differ only in how they name a setting.
    as_keywords = re.sub(r"--(\w+) even", r'\1="even"', command(f"train {flags}").stderr)
    assert as_keywords.replace("--", "") == f"error: {raised.value}\n".replace("`", "")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hilo.Rules(alpha=0.1), "alpha is a learning setting"),
        (lambda: hilo.Rules(decks=object()), "decks cannot be"),
        (lambda: hilo.solve(3), "rules cannot be"),
    ],
)
def test_the_wrong_kind_of_thing_is_a_type_error(call, cause):
    with pytest.raises(TypeError, match=cause):
        call()


def test_training_releases_the_gil_and_stops_on_an_interrupt():
    agent = hilo.Agent()
    # A shell's background jobs ignore SIGINT, and Python then installs no handler.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.2, _thread.interrupt_main).start()
        with pytest.raises(KeyboardInterrupt):
            agent.train(10**9)
    finally:
        signal.signal(signal.SIGINT, before)
    assert agent.episodes > 0
    assert np.array_equal(agent.q, hilo.train(episodes=agent.episodes).q)
