"""Nothing that was read is overwritten, and nothing misleading passes without a word."""

import copy
import html
import itertools
import pickle

import numpy as np
import pytest

import hilo_lab as hilo

STREAK = {"mode": "streak", "max_streak": 3, "decks": "infinite", "observe": "card"}


def test_no_result_is_written_over_a_file_that_it_was_made_from(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hilo.train(episodes=10).save("a.json")
    hilo.Rules(deal=9).save("g.toml")
    hilo.price(rtp=0.97).save("t.csv")
    hilo.audit().save("w.xlsx")
    (tmp_path / "link.json").symlink_to("a.json")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    attempts = [
        lambda: hilo.load("a.json").report("a.json"),
        lambda: hilo.load("a.json").report(tmp_path / "link.json"),
        lambda: hilo.audit(hilo.load("a.json").rules).report("a.json"),
        lambda: hilo.audit(paytable="w.xlsx", sheet="Paytable").save("w.xlsx"),
        lambda: hilo.train("g.toml", episodes=1).save("g.toml"),
        lambda: copy.copy(hilo.train(hilo.Rules.load("g.toml"), episodes=1)).save("g.toml"),
        lambda: hilo.best_agent({"paytable": "t.csv"}).save("t.csv"),
        lambda: hilo.price(paytable="t.csv", rtp=0.9).save("t.csv"),
        lambda: hilo.Rules(paytable="t.csv").save("t.csv"),
        lambda: hilo.system("g.toml").save("g.toml"),
        lambda: hilo.compare(vary={"paytable": ["t.csv"]}, seeds=1, episodes=1).report("t.csv"),
    ]
    for attempt in attempts:
        with pytest.raises(ValueError, match="was read to make this"):
            attempt()
    assert before == {file: file.read_bytes() for file in tmp_path.iterdir()}


def test_an_agent_and_rules_may_replace_their_own_file(tmp_path):
    agent, rules = tmp_path / "a.json", tmp_path / "g.toml"
    hilo.train(episodes=10).save(agent)
    hilo.train(resume=hilo.load(agent), episodes=5).save(agent)
    hilo.Rules().save(rules)
    hilo.Rules.load(rules, decks=2).save(rules)
    assert (hilo.load(agent).episodes, hilo.Rules.load(rules).decks) == (15, 2)


def test_unit_rewards_and_carries_satisfy_the_bellman_equation_of_q_star():
    env, rng, truth = hilo.HiLoEnv(**STREAK), np.random.default_rng(0), hilo.q_star(**STREAK)
    errors, (seen, info) = [], env.reset(seed=0)
    for _ in range(40_000):
        action = rng.choice(np.flatnonzero(info["action_mask"]))
        pot, (following, reward, is_over, _, info) = info["pot"], env.step(action)
        assert reward == pytest.approx(pot * info["unit_reward"])
        later = (
            0 if is_over else truth[:, following[0], following[1]][info["action_mask"] == 1].max()
        )
        errors.append(info["unit_reward"] + info["carry"] * later - truth[(action, *seen)])
        seen, info = env.reset() if is_over else (following, info)
    assert abs(np.mean(errors)) < 3 * np.std(errors) / len(errors) ** 0.5


def test_a_save_replaces_no_file_of_another_kind(tmp_path):
    saves = {
        "a.json": hilo.train(episodes=1).save,
        "g.toml": hilo.price(rtp=0.97, ties="lose").save,
        "r.html": hilo.audit(deal=3).report,
        "s.csv": hilo.audit(deal=3).save,
    }
    for name, save in saves.items():
        for _ in range(2):
            save(tmp_path / name)
        (own := tmp_path / f"own-{name}").write_text("my notes")
        with pytest.raises(ValueError, match=f"own-{name} already exists"):
            save(own)
        assert own.read_text() == "my notes"
    assert hilo.audit(tmp_path / "g.toml").players.counts.rtp == pytest.approx(0.97, abs=1e-3)


def test_given_values_are_measured_against_the_epsilon_that_was_given_or_else_0():
    for made_for, given in itertools.product([0, 0.1, 0.3], [None, 0.1, 0.3]):
        settings = {} if given is None else {"epsilon": given}
        agent = copy.copy(hilo.Agent.from_q(hilo.q_star(epsilon=made_for), **settings))
        error = hilo.evaluate(agent).q_star_error
        assert error.epsilon == (given or 0)
        assert error.rms < 1e-12 if made_for == (given or 0) else error.rms > 0.1


def test_a_copy_keeps_its_curve_and_goes_on_with_it():
    agent = hilo.train(episodes=300, curve=True, trace=2)
    twins = [copy.copy(agent), copy.deepcopy(agent), pickle.loads(pickle.dumps(agent))]
    assert all(it.curve.equals(agent.curve) and it.trace.equals(agent.trace) for it in twins)
    assert twins[2].train(200, curve=True).curve.equals(agent.train(200, curve=True).curve)


def test_a_report_has_all_that_was_found_and_the_call_that_gives_it(tmp_path):
    found, page = hilo.system(level=1, ranks=5, paytable="even"), tmp_path / "page.html"
    for system in (found, pickle.loads(pickle.dumps(found))):
        system.report(page)
        text = html.unescape(page.read_text())
        assert found.verdict in text and found.notes[0] in text and "level=1)" in text
    hilo.Agent.from_q(hilo.q_star(observe="card", gamma=0), gamma=0).report(page)
    assert "gamma=0)" in page.read_text()
    rungs = hilo.audit(mode="streak", decks="infinite", ladder=[2, 4]).rungs
    assert rungs["pot"].tolist() == [2, 4] and hilo.audit(deal=2).rungs.columns.equals(
        rungs.columns
    )


def vectorised(rules, _episodes, seed):
    return np.random.RandomState(seed).normal(size=(2, 13))


def test_the_seeds_of_ones_own_learner_are_far_apart():
    runs = hilo.compare(algorithm=vectorised, seeds=3, episodes=1)
    assert runs["seed"].tolist() == [0, 10**7, 2 * 10**7]
    grade = hilo.evaluate(vectorised(hilo.Rules(), 1, 10**7))
    assert runs["observation_regret"][1] == pytest.approx(grade.observation_regret)
    assert hilo.compare(algorithm=vectorised, seeds=2, seed_step=1)["seed"].tolist() == [0, 1]
    assert hilo.compare(seeds=2, episodes=1)["seed"].tolist() == [0, 1]


def test_a_learner_that_failed_on_some_seeds_is_not_ranked(tmp_path):
    def fragile(rules, _episodes, seed):
        assert seed < 2 * 10**7
        return hilo.best_agent(rules, observe="card")

    with pytest.warns(UserWarning, match="8 of 20 runs failed"):
        runs = hilo.compare(vary={"algorithm": [fragile, "sarsa"]}, episodes=10)
    assert runs.verdict.startswith("With algorithm=fragile, training failed on 8 of 10 seeds.")
    assert "clearly ahead" not in runs.verdict and not runs.groups["is_clearly_behind"].any()
    assert runs.groups["failed"].tolist() == [0, 8]
    runs.report(tmp_path / "r.html")
    page = html.unescape((tmp_path / "r.html").read_text())
    assert "algorithm=fragile (8 of 10 runs failed)" in page
    assert "vary={'algorithm': [fragile, 'sarsa']}" in page


def test_a_report_of_an_agent_saved_over_its_file_only_loads_it(tmp_path):
    hilo.train(episodes=10).save(tmp_path / "a.json")
    agent = hilo.load(tmp_path / "a.json").train(10)
    agent.save(tmp_path / "a.json")
    agent.report(tmp_path / "r.html")
    assert ".train(" not in (tmp_path / "r.html").read_text()


def test_given_values_are_measured_against_the_given_epsilon_whatever_the_learner():
    learning = {"gamma": 1, "epsilon": 0.3}
    agent = hilo.Agent.from_q(hilo.q_star(**learning), algorithm="q-learning", **learning)
    assert hilo.evaluate(agent).q_star_error.rms == pytest.approx(0, abs=1e-9)


class Cautious:
    def reset(self, _):
        pass

    def act(self, seen):
        return np.where(seen[:, -1] > 0, 2, seen[:, 0] < 7)


class Likelier(Cautious):
    def act(self, seen):
        return seen[:, 1] <= seen[:, 3]


def test_a_memory_gets_its_winnings_where_a_position_is_too_large():
    grade = hilo.evaluate(Cautious(), mode="streak", paytable="even", ties="lose", simulate=500)
    assert grade.agent.per_episode == grade.simulated.per_episode
    assert grade.agent.std_error > 0
    assert any("mean result" in note for note in grade.notes)


def test_a_memory_without_a_mistake_still_has_an_error():
    grade = hilo.evaluate(Likelier(), "even", ties="lose", observe="counts", simulate=50)
    assert (grade.agent.per_episode, grade.agent.std_error) == (grade.best.per_episode, 1 / 50)


def test_unknown_options_are_warned_of():
    for env in (hilo.HiLoEnv(), hilo.HiLoVectorEnv(2)):
        with pytest.warns(UserWarning, match="ignores these options: 'decks'"):
            env.reset(options={"decks": 2})
