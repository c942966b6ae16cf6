"""Nothing that was read is overwritten, and nothing misleading passes without a word."""

import copy
import warnings

import gymnasium as gym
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


def test_the_true_values_have_no_error():
    for made_for, given in [(0.0, {}), (0.1, {}), (0.3, {"epsilon": 0.3})]:
        error = hilo.evaluate(
            hilo.Agent.from_q(hilo.q_star(epsilon=made_for), **given)
        ).q_star_error
        assert error.rms < 1e-12
        assert error.epsilon == made_for
    assert hilo.evaluate(hilo.Agent.from_q(hilo.q_star(), epsilon=0.3)).q_star_error.rms > 0.1


def vectorised(rules, _episodes, seed):
    gym.make_vec("hilo_lab:HiLo-v0", 8, rules=rules).reset(seed=seed)
    return np.random.default_rng(seed).normal(size=(2, 13))


def test_runs_that_share_games_are_warned_of_and_can_be_kept_apart():
    with pytest.warns(UserWarning, match="vectorised with different seeds played the same games"):
        hilo.compare(algorithm=vectorised, seeds=3, episodes=1)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        runs = hilo.compare(algorithm=vectorised, seeds=3, seed_step=1000, episodes=1)
    assert runs["seed"].tolist() == [0, 1000, 2000]
    grade = hilo.evaluate(vectorised(hilo.Rules(), 1, 1000))
    assert runs["observation_regret"][1] == pytest.approx(grade.observation_regret)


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


def test_a_memory_without_a_mistake_says_why_its_error_is_zero():
    grade = hilo.evaluate(Likelier(), "even", ties="lose", observe="counts", simulate=50)
    assert grade.agent.std_error == 0
    assert any("no mistake" in note for note in grade.notes)


def test_unknown_options_and_probabilities_are_warned_of():
    for env in (hilo.HiLoEnv(), hilo.HiLoVectorEnv(2)):
        with pytest.warns(UserWarning, match="ignores these options: 'decks'"):
            env.reset(options={"decks": 2})
    with pytest.warns(UserWarning, match="looks like action probabilities"):
        hilo.evaluate(np.tile([[0.3], [0.7]], 13))
