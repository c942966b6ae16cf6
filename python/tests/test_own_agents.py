"""Users' Q arrays, functions and learners get all that our agents get."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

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
    assert "Q values that you supplied" in (tmp_path / "page.html").read_text(encoding="utf-8")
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
    with pytest.raises(ValueError, match="cannot be trained further"):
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


def sarsa(rules, episodes, seed):
    agent = hilo.Agent(rules, seed=seed)
    for _ in range(2):
        yield agent.train(episodes // 2).episodes, agent.q


def fragile(rules, episodes, seed):
    assert seed != 1, "an unlucky seed"
    return lambda seen: seen[:, 0] < 7


def test_a_learner_of_ones_own_meets_the_same_seeds(tmp_path):
    asked = {"vary": {"algorithm": ["sarsa", sarsa]}, "seeds": 3, "episodes": 400, "ties": "push"}
    runs = hilo.compare(**asked)
    by_seed = runs.pivot(index="seed", columns="algorithm", values="per_episode")
    assert by_seed["own sarsa"].tolist() == pytest.approx(by_seed["sarsa"].tolist())
    assert "too close to tell apart" in runs.verdict and "differ" not in runs.verdict
    ours, own = (runs.curves.query(f"algorithm == '{name}'") for name in ("sarsa", "own sarsa"))
    assert own["episodes"].tolist() == [200, 400] * 3 and ours["earned"].notna().all()
    runs.report(tmp_path / "runs.html")
    assert "own sarsa" in (tmp_path / "runs.html").read_text(encoding="utf-8")
    with ThreadPoolExecutor(2) as executor:
        assert hilo.compare(executor=executor, **asked).equals(runs)
    with pytest.warns(UserWarning, match="`alpha` has no effect on own sarsa"):
        hilo.compare(algorithm=sarsa, alpha=0.5, seeds=1, episodes=2)


@pytest.mark.parametrize("executor", [None, ThreadPoolExecutor(2)])
def test_a_learner_that_fails_loses_only_its_own_run(executor):
    asked = {"seeds": 3, "seed_step": 1, "episodes": 5000, "executor": executor}
    with pytest.warns(UserWarning, match="1 of 6 .*fragile seed=1: AssertionError: an unlucky"):
        assert len(hilo.compare(vary={"algorithm": ["sarsa", fragile]}, **asked)) == 5
    with pytest.warns(UserWarning, match="3 of 6 .*diverged"):
        assert len(hilo.compare(algorithm="linear-sarsa", vary={"alpha": [0.001, 1]}, **asked)) == 3
    with pytest.raises(RuntimeError, match="gave no policy"):
        hilo.compare(algorithm=lambda rules, episodes, seed: None, **asked)


def test_a_saved_policy_opens_whole(tmp_path):
    saved = Path(__file__).parents[2] / "crates/hilo-core/tests/data/given-policy.json"
    agent = hilo.load(saved)
    agent.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == saved.read_bytes()
    assert list(agent.rules.cards) == ["9", "J"]
    # High with chance 3/4 on the low card and 1/4 on the high one, which wins or loses 1.
    assert hilo.evaluate(agent).agent.per_episode == pytest.approx(0.5)
