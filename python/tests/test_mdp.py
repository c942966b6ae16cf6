"""The game as a table of transitions, against the solver, the engine and a separate program."""

import pickle
from collections import Counter

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import hilo_lab as hilo

LADDER = {"mode": "streak", "ladder": [1.5, 2.5, 4]}
KINDS = [
    {},
    {"stakes": [1, 3], "skip": True},
    {"live_odds": 0.97},
    {"mode": "streak", "max_win": 3, "max_skips": 1, "live_odds": 1.1},
    {"mode": "streak", "same_odds": 3.5},
    LADDER,
    {"bankroll": 2, "goal": 5, "stakes": [1, 2], "max_hands": 7, "decks": "infinite"},
]


@pytest.mark.parametrize(
    ("is_random", "start", "q"),
    [
        (False, 0.536940339164, [-0.749364518049, -0.164749133434, 0]),
        (True, -0.49369639445, [-1.66430680532, -1.29002952744, 0]),
    ],
)
def test_the_cliffs_values_are_those_of_a_separate_program(is_random, start, q):
    model = hilo.mdp("cliff")
    policy = model.allowed / model.allowed.sum(axis=1, keepdims=True) if is_random else None
    values, (state,) = model.values(policy), model.states.query("card == '6' and wins == 2").index
    assert (values.start_value, *values.q[state]) == pytest.approx((start, *q), abs=1e-10)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    kind=st.sampled_from(KINDS),
    ranks=st.integers(2, 4),
    decks=st.sampled_from([1, "infinite"]),
    ties=st.sampled_from(["high", "lose", "push", "both"]),
    deal=st.integers(4, 6),
)
def test_plain_value_iteration_equals_the_solver(kind, **shoe):
    odds = {} if "live_odds" in kind else {"paytable": "even"}
    try:
        rules = hilo.Rules(**shoe | {"suits": 3} | odds | kind)
    except ValueError:
        assume(False)
    model = hilo.mdp(rules)
    assume(model.shape[0] < 1500)
    v = np.zeros(model.shape[0])
    for _ in range(8):
        v = (model.R + model.P @ v).max(axis=1)
    assert np.allclose(model.P.sum(axis=2), 1) and np.allclose(model.values().v, v)
    assert model.start @ v == pytest.approx(hilo.solve(rules).best.per_episode, abs=1e-9)


def test_the_default_game_has_an_infinite_shoe_and_a_large_finite_one_is_refused():
    model, best = hilo.mdp(), hilo.solve(decks="infinite").best.per_episode
    assert model.rules == hilo.HiLoTabularEnv().rules == hilo.Rules(decks="infinite")
    assert model.values().start_value == pytest.approx(best)
    assert hilo.evaluate(model.values().q).agent.per_episode == pytest.approx(best)
    assert hilo.mdp(ties="push").rules.decks == "infinite" and hilo.mdp(deal=2).rules.decks == 1
    for finite in ({"rules": "classic"}, {"decks": 1}, {"decks": 1, "mode": "streak"}):
        with pytest.raises(ValueError, match="more than 50,000 states"):
            hilo.mdp(**finite)


def test_a_table_of_the_default_model_is_dealt_truly_from_a_deck():
    q = hilo.mdp().values().q
    steps = hilo.rollouts(q, "classic", episodes=50)
    assert steps.groupby(["episode", steps["state"] % 13]).size().max() == 4
    assert steps["action"].tolist() == q[steps["state"]].argmax(axis=1).tolist()
    assert set(steps.query("terminated")["next_state"]) == {len(q) - 1}
    by_card = hilo.evaluate(q[:13], "classic").agent.per_episode
    assert hilo.evaluate(q, "classic").agent.per_episode == pytest.approx(by_card)


def test_a_table_of_probabilities_is_a_policy_everywhere():
    model = hilo.mdp("cliff")
    best = np.where(model.allowed, model.values().q, -np.inf).argmax(axis=1)
    policy = 0.1 + 0.7 * np.eye(3)[best]
    v = np.zeros(model.shape[0])
    for _ in range(7):
        v = (policy * (model.R + model.P @ v)).sum(axis=1)
    truth = model.start @ v
    assert truth < 0.2 < model.values().start_value
    policy[-1] = 0
    for table in (policy, policy.T):
        assert model.values(table).start_value == pytest.approx(truth)
        for grade in (hilo.evaluate(table, "cliff"), hilo.evaluate(model.agent(table))):
            assert grade.agent.exact and grade.agent.per_episode == pytest.approx(truth)
    assert model.values(policy * 2).start_value == pytest.approx(model.values().start_value)

    mixed = np.tile([[0.3], [0.7]], 13)
    low, high = (hilo.evaluate(np.eye(2)[[call] * 13]).agent.per_episode for call in (0, 1))
    for table in (mixed, mixed.T, hilo.Agent.from_policy(lambda s: [[0.3, 0.7]] * len(s)).q):
        assert hilo.evaluate(table).agent.per_episode == pytest.approx(0.3 * low + 0.7 * high)
    assert hilo.evaluate(hilo.Agent.from_q(mixed)).agent.per_episode == pytest.approx(high)


def test_rollouts_take_a_table_for_an_observation_and_have_a_limit():
    steps = hilo.rollouts(np.tile([0.3, 0.7], (13, 1)), episodes=2, observe="card")
    assert set(steps["state"]) <= set(range(13)) and set(steps["probability_high"]) == {0.7}
    q = hilo.mdp().values().q
    assert hilo.rollouts(q, episodes=1, observe="remaining")["state"][0][1] == 51
    with pytest.raises(ValueError, match=r"These shapes fit: \(2, 13\)"):
        hilo.rollouts(q, observe="card")
    with pytest.raises(ValueError, match="10,000,000 rows"):
        hilo.rollouts(q, episodes=10**6)


def test_rollouts_of_a_streak_have_the_pot_and_what_a_learner_is_paid():
    game = {"mode": "streak", "max_streak": 3, "stake": 2}
    for policy in (np.tile([0, 1, 0], (hilo.mdp(**game).shape[0], 1)), lambda seen: seen[:, 0] < 7):
        steps = hilo.rollouts(policy, episodes=50, **game)
        assert np.allclose(steps["reward"], steps["pot"] * steps["unit_reward"])
        grown = (steps["pot"] * steps["carry"]).shift()
        assert np.allclose(steps["pot"], np.where(steps["step"] == 0, 2, grown))
        assert steps["pot"].max() > 2


def test_bold_play_is_best_for_the_gambler():
    assert hilo.mdp("gambler").values().start_value == pytest.approx(10 / 3 - 5)


def test_a_table_by_state_becomes_an_agent_if_an_observation_holds_the_state():
    for rules in ("cliff", {"mode": "streak", "decks": "infinite", "paytable": "even", "deal": 5}):
        model = hilo.mdp(rules)
        grade = hilo.evaluate(model.agent(model.values().q))
        assert (grade.regret, grade.q_star_error.rms) == pytest.approx((0, 0), abs=1e-12)
    model = hilo.mdp(mode="streak", decks="infinite", max_streak=3)
    with pytest.raises(ValueError, match="tells all the states"):
        model.agent(model.values().q)
    q = np.random.default_rng(0).normal(size=(2, 13))
    assert hilo.evaluate(q.T) == hilo.evaluate(q)


def test_sampled_steps_agree_with_the_table():
    env = gym.make("hilo_lab:HiLoTabular-v0", rules="cliff")
    check_env(env.unwrapped)
    counts, tries = Counter(), 10_000
    for _ in range(tries):
        state, _ = env.reset(options={"cards": ["9"]})
        counts[env.step(1)[:3]] += 1
    chances = {tuple(rest): chance for chance, *rest in env.unwrapped.P[state][1]}
    assert {outcome: count / tries for outcome, count in counts.items()} == pytest.approx(
        chances, abs=0.02
    )


def test_rollouts_earn_the_true_value_and_record_each_probability():
    model = hilo.mdp("cliff")
    policy = np.tile([0.2, 0.5, 0.3], (model.shape[0], 1))
    steps = hilo.rollouts(policy, "cliff", episodes=4000)
    returns = steps.groupby("episode")["reward"].sum()
    assert returns.mean() == pytest.approx(model.values(policy).start_value, abs=4 * returns.sem())
    assert steps["probability"].tolist() == policy[steps["state"], steps["action"]].tolist()
    for player in (hilo.best_agent("cliff"), lambda seen: seen[:, 0] < 6):
        assert set(hilo.rollouts(player, "cliff", episodes=5)["probability"]) <= {0.5, 1}


def test_every_environment_deals_the_given_cards_first():
    script, rules = (
        {"cards": ["2", 9, "K", "A"]},
        {"paytable": "even", "decks": "infinite"} | LADDER,
    )
    for env in (hilo.HiLoTabularEnv(rules), hilo.HiLoEnv(rules)):
        env.reset(seed=0, options=script)
        first, env = env.step(1)[1], pickle.loads(pickle.dumps(env))
        assert [first, env.step(1)[1], env.step(1)[1]] == [0.5, 1, -2.5]
    envs = hilo.HiLoVectorEnv(3, observe="card")
    seen = [envs.reset(options=script)[0], *(envs.step([0] * 3)[0] for _ in range(3))]
    assert np.array(seen).T.tolist() == [[1, 8, 12, 0]] * 3
    with pytest.raises(ValueError, match="more often than it can"):
        hilo.HiLoEnv().reset(options={"cards": "KKKKK".replace("K", "K ")})


def test_a_named_learner_gets_its_own_keywords():
    def border(rules, episodes, seed, card, alpha):
        assert alpha == 0.5
        return lambda seen: seen[:, 0] < card

    vary = {"algorithm": {"mine": border, "ours": "sarsa"}, "card": [1, 7]}
    runs = hilo.compare(vary=vary, alpha=0.5, seeds=1, episodes=1)
    mine = runs[runs["algorithm"] == "mine"].set_index("card")["per_episode"]
    assert mine[7] == hilo.evaluate(lambda seen: seen[:, 0] < 7).agent.per_episode > mine[1]
    assert len(runs) == 3 and set(runs.groups["algorithm"]) == {"mine", "ours"}
    assert "sarsa" not in runs.verdict
