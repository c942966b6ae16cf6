"""The documented names, keywords and columns are still there."""

import inspect
import json
from functools import reduce
from pathlib import Path

import pytest

import hilo_lab as hilo

RECORD = json.loads(Path(__file__).with_name("released.json").read_text())


def recorded(part):
    return RECORD[part].items()


@pytest.mark.parametrize(("name", "arguments"), recorded("names"))
def test_a_released_name_takes_the_calls_that_it_took(name, arguments):
    found = reduce(getattr, name.split("."), hilo)
    if arguments is None:
        return
    then, now = arguments.split(), inspect.signature(found)
    plain = [word.rstrip("=") for word in then if word[0] != "*"]
    positional = plain[: then.index("*")] if "*" in then else plain
    assert [*now.parameters][: len(positional)] == positional
    assert set(plain) <= now.parameters.keys()
    now.bind(*positional, **dict.fromkeys(plain[len(positional) :]))
    now.bind(**{word: None for word in then if word[0] != "*" and word[-1] != "="})
    if "**" in then:
        now.bind_partial(ties=None)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "value"), recorded("settings"))
def test_a_released_setting_is_a_keyword(name, value):
    beside = dict(recorded("beside")).get(name, {})
    agent = hilo.train(**{"epochs" if name == "epochs" else "episodes": 1, **beside, name: value})
    known = agent.rules.to_dict() | agent.settings | {"epochs": agent.episodes}
    assert known[name] == value


def test_odds_format_is_a_keyword(tmp_path):
    (tmp_path / "t.csv").write_text("card,high,low\n1,0.5,\n2,,2\n")
    rules = hilo.Rules(paytable=tmp_path / "t.csv", odds_format="net")
    assert rules.to_dict()["paytable"] == {"high": [1.5, 0], "low": [0, 3]}


def test_the_released_frames_keep_their_columns():
    agent = hilo.train(episodes=20, curve=True, trace=1)
    runs = hilo.compare(vary={"gamma": [0, 1]}, episodes=10, seeds=2)
    frames = {
        "to_frame": agent.to_frame(),
        "mistakes": agent.mistakes(),
        "curve": agent.curve,
        "trace": agent.trace,
        "compare": runs,
        "groups": runs.groups,
        "solve_each": hilo.solve_each(vary={"deal": [2]}),
    }
    for name, columns in recorded("columns"):
        assert set(columns.split()) <= set(frames[name].columns), name
