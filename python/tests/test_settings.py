"""A setting acts or is warned of, and a report's recipe gives its agent again."""

import html
import pickle
import re
import warnings

import pytest

import hilo_lab as hilo

TWO_CARDS = {"high": [2, 2], "low": [2, 2], "same": [3, 3]}


def test_the_number_of_episodes_acts_wherever_it_is_given():
    assert hilo.Agent().train(epochs=1000).episodes == 1000
    assert pickle.loads(pickle.dumps(hilo.Agent(episodes=1000))).train().episodes == 1000
    assert hilo.Agent(episodes=1000).train(7).train(0).episodes == 7
    assert hilo.Agent().train().episodes == 100_000


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (
            lambda: hilo.train(episodes=1, learning_rate=0.1),
            "`learning_rate` has no effect on SARSA",
        ),
        (lambda: hilo.Agent(algorithm="dqn", alpha=0.5), "`alpha` has no effect on DQN"),
        (lambda: hilo.train(episodes=5, epochs=6), "given twice"),
        (lambda: hilo.Agent().train(1, trace_decay=0.5), "trace_decay"),
        (lambda: hilo.train(resume=hilo.Agent(), episodes=1, batch_size=9), "batch_size"),
        (lambda: hilo.train(algorithm="dqn", episodes=5), "once every 40"),
        (lambda: hilo.compare(episodes=1, seeds=1, learning_rate=0.1), "learning_rate"),
        (lambda: hilo.compare(episodes=1, seeds=1, vary={"hidden": [[2], [3]]}), "hidden"),
        (lambda: hilo.solve_each(vary={"deal": [2]}, gamma=0), "`gamma` has no effect"),
        (lambda: hilo.chance(2, stake=5), "`stake` has no effect"),
        (lambda: hilo.price(rtp="97%", bankroll=5), "`bankroll` has no effect"),
        (lambda: hilo.audit(paytable=TWO_CARDS, same_odds=9), "overrides"),
        (lambda: hilo.solve(paytable=TWO_CARDS, mode="streak", ladder=[2]), "ladder"),
        (lambda: hilo.evaluate(hilo.Agent(), masked=True), "masked"),
    ],
)
def test_a_setting_with_no_effect_is_warned_of_once_at_the_callers_line(call, words):
    with pytest.warns(UserWarning, match=words) as caught:
        call()
    assert [warning.filename for warning in caught] == [__file__]


def test_a_setting_that_one_learner_uses_is_no_cause_for_a_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        runs = hilo.compare(vary={"algorithm": ["sarsa", "dqn"]}, alpha=0.5, episodes=0, seeds=1)
    assert len(runs) == 2


@pytest.mark.parametrize(
    "make",
    [
        lambda: hilo.train(episodes=30, ties="push"),
        lambda: hilo.best_agent(observe="card", stakes=[1, 5]),
        lambda: hilo.best_agent(deal=5).train(10),
        lambda: hilo.train(episodes=30).train(20, alpha="1/n").train(5),
        lambda: hilo.train(resume=hilo.train(episodes=30), episodes=20, epsilon=1),
        lambda: (
            hilo.train(episodes=30).train(5, gamma=0).save("saved.json") or hilo.load("saved.json")
        ),
    ],
)
def test_a_reports_recipe_gives_the_agent_again(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    agent = make()
    agent.report("page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    again = eval(html.unescape(re.findall("<pre><code>(.*)</code>", page)[0]))
    assert again._native.file() == agent._native.file()
