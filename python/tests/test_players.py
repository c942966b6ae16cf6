"""Counting systems and bankrolls."""

import pickle

import gymnasium as gym
import numpy as np
import pytest

import hilo_lab as hilo

TAGS = [1] * 4 + [0] * 5 + [-1] * 4


def test_the_environment_keeps_the_running_count():
    env = gym.make("hilo_lab:HiLo-v0", observe="running-count", tags=TAGS)
    seen = [env.reset(seed=1)[0], *(env.step(0)[0] for _ in range(51))]
    cards, counts, left = np.array(seen).T
    assert all(map(env.observation_space.contains, seen))
    assert [*counts + env.unwrapped.rules.lowest_count] == [*np.cumsum(np.take(TAGS, cards))]
    assert [*left] == [*range(51, -1, -1)]


def test_the_chart_as_a_function_is_graded_at_its_value(tmp_path):
    system = pickle.loads(pickle.dumps(hilo.system(tags=TAGS)))

    def by_chart(seen):
        true_count = (seen[:, 1] + system.rules.lowest_count) * 52 / seen[:, 2]
        return true_count >= np.take(system.chart, seen[:, 0])

    grade = hilo.evaluate(by_chart, system.rules, observe="running-count")
    assert grade.agent.exact
    assert grade.agent.per_episode == pytest.approx(system.chart_value.per_episode)
    assert grade.best_for_observation == system.value
    system.save(tmp_path / "chart.json")
    assert hilo.evaluate(tmp_path / "chart.json").agent == grade.agent


def test_tables_of_a_running_count_agree_with_each_other():
    agent = hilo.best_agent(observe="running-count", tags=TAGS, deal=9)
    assert hilo.evaluate(agent.q, agent.rules).observation_regret == pytest.approx(0)
    truth = hilo.situations(agent.rules, observe="running-count")
    first = truth[truth["remaining"] == 51]
    assert [*first["count"]] == TAGS
    both = truth.merge(agent.to_frame(), on=["card", "count", "remaining"])
    assert len(both) == len(truth)
    assert [*both["q_high"]] == pytest.approx([*both["value_high"]])
    assert agent.plot() is not None


def test_ruin_is_the_gamblers():
    fair = {"ranks": 2, "decks": "infinite", "ties": "lose", "goal": 10, "max_hands": 5000}
    sweep = hilo.solve_each("even", vary={"bankroll": [1, 3, 8]}, **fair)
    assert [*sweep["ruin"]] == pytest.approx([0.9, 0.7, 0.2])
    assert sweep["exact"].all()
    assert hilo.advise(card="6h", bankroll=100).kelly.action == "high"


def test_advice_toward_a_goal_and_a_designers_options():
    found = hilo.chance(4, ties="lose", max_skips=1, card=8, seen=[2, "K"], wins=1, skips=1)
    assert (found.action, round(found.actions.low.chance, 12)) == ("skip", 0.318326914485)
    with pytest.raises(ValueError, match="card"):
        hilo.chance(4, wins=1)
    game = hilo.Rules(mode="streak", decks="infinite", ladder=[2, 4, 8])
    pots = hilo.price(game, rtp=0.96, ladder_step=0.5, min_pot=1).ladder
    assert min(pots) == 1 and all(pot % 0.5 == 0 for pot in pots)
    assert sum(hilo.system(ranks=4, paytable="even", balanced=True).tags) == 0
    assert hilo.Rules(mode="streak", live_odds=0.97, edge="once").edge == "once"
