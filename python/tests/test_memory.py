"""Policies with memory, and the oracle that prices their calls."""

import copy

import gymnasium as gym
import numpy as np
import pytest

import hilo_lab as hilo

STREAKS = [
    {"mode": "streak", "max_streak": 3, "stake": 2},
    {"mode": "streak", "max_streak": 4, "decks": "infinite", "ties": "push", "stake": 3},
    {"mode": "streak", "ladder": [0, 2, 5], "stake": 2, "rules": "even"},
]


class Forgetful:
    def __init__(self, function):
        self.act = function

    def reset(self, n):
        self.games = n


def by_the_card(seen):
    return seen.reshape(len(seen), -1)[:, 0] < 5


@pytest.mark.parametrize("game", [{}, {"stakes": [1, 5], "skip": True, "deal": 9}, *STREAKS])
@pytest.mark.parametrize("epsilon", [0, 0.3])
def test_without_memory_the_estimate_agrees_with_the_exact_value(game, epsilon):
    exact = hilo.evaluate(by_the_card, epsilon=epsilon, **game).agent
    grade = hilo.evaluate(Forgetful(by_the_card), epsilon=epsilon, **game)
    assert exact.exact and not grade.agent.exact and not grade.regret_exact
    assert abs(grade.agent.per_episode - exact.per_episode) < 3.5 * grade.agent.std_error


@pytest.mark.parametrize("game", [{"bankroll": 5, "max_hands": 20}, {"mode": "streak", "decks": 2}])
def test_elsewhere_it_is_the_raw_mean_and_says_so(game):
    grade = hilo.evaluate(Forgetful(by_the_card), simulate=500, **game)
    assert grade.agent == grade.simulated and "mean result of 500 episodes" in " ".join(grade.notes)


def test_answers_for_games_that_are_over_are_ignored():
    def nonsense_once_paid(seen):
        return np.where(seen[:, 2] == 3, np.nan, by_the_card(seen))

    game = {**STREAKS[0], "ties": "push", "simulate": 300}
    plain = hilo.evaluate(Forgetful(by_the_card), **game)
    assert hilo.evaluate(Forgetful(nonsense_once_paid), **game) == plain


def test_a_fault_is_reported_with_its_place():
    def too_few(seen):
        return by_the_card(seen)[: 1 if seen[0, 1] == 49 else None]

    with pytest.raises(ValueError, match=r"Forgetful.act, on hand 3 of episodes 1 to 50: .*shape"):
        hilo.evaluate(Forgetful(too_few), simulate=50)
    with pytest.raises(RuntimeError, match=r"Forgetful.act, on hand 1 .*ZeroDivisionError"):
        hilo.evaluate(Forgetful(lambda seen: 1 / 0))
    with pytest.raises(TypeError, match=r"Forgetful\(\)"):
        hilo.evaluate(Forgetful)


def test_a_function_of_one_observation_gets_the_line_that_fixes_it():
    def mine(seen):
        return 1 if seen[0] < 7 else 0

    with pytest.raises(ValueError, match="mine answers one observation") as refusal:
        hilo.evaluate(mine)
    fixed = eval(str(refusal.value).split("instead: ")[1], {"mine": mine})
    assert hilo.evaluate(fixed) == hilo.evaluate(lambda seen: seen[:, 0] < 7)


@pytest.mark.parametrize("game", [{"deal": 9}, *STREAKS])
def test_the_oracle_agrees_with_advice(game):
    env = hilo.HiLoEnv(observe="card", oracle=True, **game)
    names, stake = env.rules.cards, game.get("stake", 1)
    for seed in range(10):
        (seen, info), gone, is_over = env.reset(seed=seed), [], False
        while not is_over:
            card, *wins = np.atleast_1d(seen)
            advice = hilo.advise(env.rules, card=names[card], seen=gone, wins=int(sum(wins)))
            pot = 1 if "ladder" in game else info.get("pot", stake) / stake
            values = info["action_values"]
            assert values[1] == pytest.approx(advice.actions.high.expected * pot)
            env = copy.deepcopy(env)
            seen, _, is_over, _, info = env.step(1)
            assert info["regret"] == pytest.approx(values.max() - values[1], abs=1e-9)
            gone.append(names[card])
    assert "action_values" not in hilo.HiLoEnv().reset()[1]
    with pytest.raises(ValueError, match=r"oracle: .*bankroll"):
        hilo.HiLoEnv(bankroll=5, oracle=True)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_the_vector_oracle_is_that_of_single_games(mode):
    game = {"oracle": True, **STREAKS[1]}
    ours = hilo.HiLoVectorEnv(5, autoreset_mode=mode, **game)
    theirs = gym.vector.SyncVectorEnv([lambda: hilo.HiLoEnv(**game)] * 5, autoreset_mode=mode)
    infos = [[envs.reset(seed=1)[1] for envs in (ours, theirs)]]
    for calls in np.random.default_rng(0).integers(3, size=(20, 5)):
        infos.append([envs.step(calls)[4] for envs in (ours, theirs)])
    infos += [[info["final_info"] for info in pair] for pair in infos if "final_info" in pair[1]]
    for got, wanted in infos:
        for key in {"action_values", "regret", "_regret"} & wanted.keys():
            assert np.array_equal(got[key], wanted[key]), key
