"""Users' Q arrays, functions and learners get all that our agents get."""

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

import hilo_lab as hilo

matplotlib.use("Agg")
STREAK = {"mode": "streak", "max_streak": 3, "decks": "infinite"}


@pytest.mark.parametrize("game", [{}, {"observe": "counts", "gamma": 0}, STREAK])
def test_true_values_make_an_agent_without_mistakes(game, tmp_path):
    q = hilo.q_star(**game)
    assert q.shape == hilo.Agent(**game).q.shape
    hilo.Agent.from_q(q, epsilon=0, **game).save(tmp_path / "agent.json")
    agent = hilo.load(tmp_path / "agent.json")
    grade = hilo.evaluate(agent)
    assert grade.observation_regret < 1e-9 and grade.q_star_error.rms == 0
    assert agent.mistakes().empty and agent.visits is None


def test_an_array_has_the_mistakes_of_the_agent_that_it_came_from(tmp_path):
    trained = hilo.train(episodes=500, ties="push")
    agent = hilo.Agent.from_q(trained.q, trained.rules)
    assert agent.mistakes()["cost"].tolist() == trained.mistakes()["cost"].tolist()
    agent.report(tmp_path / "page.html")
    assert "the given Q values" in (tmp_path / "page.html").read_text(encoding="utf-8")
    assert agent.train(10).visits.sum() == 510


@pytest.mark.parametrize("game", [{"observe": "card"}, {"observe": "features"}, STREAK])
def test_the_mistakes_of_a_function_add_up_to_its_regret(game, tmp_path):
    def wavering(seen):
        low = (seen.reshape(len(seen), -1)[:, 0] + 1) / 15
        return np.column_stack([low, *[(1 - low) / others] * others])

    others = 2 if "mode" in game else 1
    agent, grade = hilo.Agent.from_policy(wavering, **game), hilo.evaluate(wavering, **game)
    assert hilo.evaluate(agent).agent.per_episode == pytest.approx(grade.agent.per_episode)
    assert agent.mistakes()["cost"].sum() == pytest.approx(grade.observation_regret)
    agent.report(tmp_path / "page.html")
    assert "What it believes" not in (tmp_path / "page.html").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="cannot train on"):
        agent.train(1)


@pytest.mark.parametrize("game", [{"observe": "card"}, {"algorithm": "least-squares"}, STREAK])
def test_an_agent_acts_as_it_is_graded(game):
    agent = hilo.train(episodes=3000, **game)
    observe = agent.settings["observe"]
    grade = hilo.evaluate(agent.act, agent.rules, observe=observe)
    assert grade.agent.per_episode == pytest.approx(
        hilo.evaluate(agent).agent.per_episode, abs=0.01
    )
    seen, _ = hilo.HiLoEnv(agent.rules, observe).reset(seed=0)
    assert agent.act(seen) == agent.act([seen])[0] and isinstance(agent.act(seen), int)
    for wrong in (seen * 0 - 1, seen * 0.5):
        with pytest.raises(ValueError, match="observ"):
            agent.act(wrong)


def test_situations_add_up_to_the_optimum():
    frame = hilo.situations(observe="counts")
    best = frame[["value_low", "value_high"]].max(axis=1) @ frame["weight"]
    assert best == pytest.approx(hilo.solve().best.per_episode)
    first = hilo.situations(**STREAK).query("remaining == 51")
    assert first["value_cash_out"].isna().all()
    best = first[["value_low", "value_high"]].max(axis=1) @ first["weight"]
    assert best == pytest.approx(hilo.solve(**STREAK).best.per_episode)


def test_plots_go_on_given_axes():
    agent = hilo.train(episodes=200, curve=True)
    runs = hilo.compare(seeds=2, episodes=200)
    figure, axes = plt.subplots(4)
    for draw, ax in zip((agent.plot, agent.plot_q, agent.plot_curve, runs.plot), axes, strict=True):
        assert draw(ax=ax) is figure
    assert axes[0].images and axes[1].images
    for ax in axes[2:]:
        levels = [line.get_ydata()[0] for line in ax.lines[1:]]
        assert hilo.evaluate(agent).random.per_episode in levels and len(levels) >= 2
    plt.close(figure)
