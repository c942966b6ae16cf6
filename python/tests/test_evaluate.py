"""Grading functions and arrays."""

import numpy as np
import pytest
from popgym.envs.higher_lower import HigherLowerEasy

import hilo_lab as hilo

GAMES = [
    {"observe": "card"},
    {"observe": "remaining", "stakes": [1, 5], "skip": True},
    {"observe": "counts"},
    {"observe": "counts", "mode": "streak", "max_streak": 3},
]


@pytest.mark.parametrize("game", GAMES)
def test_an_agents_q_array_gets_the_agents_grade(game):
    agent = hilo.train(episodes=500, **game)
    by_array = hilo.evaluate(agent.q, agent.rules)
    assert by_array.agent.exact
    assert by_array.agent.per_episode == pytest.approx(hilo.evaluate(agent).agent.per_episode)


def test_a_counting_function_earns_the_optimum():
    odds = hilo.Rules().odds

    def counter(obs):
        card, lower, equal, higher = obs.T
        return (equal + higher) * odds["high"].to_numpy()[card] > lower * odds["low"].to_numpy()[
            card
        ]

    grade = hilo.evaluate(counter, observe="counts")
    assert grade.agent.per_episode == pytest.approx(4.910768331877, abs=1e-9)


def test_probabilities_and_masks():
    def evenly(obs, masks):
        return masks / masks.sum(axis=1, keepdims=True)

    grade = hilo.evaluate(evenly, masked=True, mode="streak", max_streak=3)
    assert grade.agent.per_episode == pytest.approx(grade.random.per_episode)


@pytest.mark.parametrize("observe", ["card", "features"])
def test_an_action_that_is_not_allowed_is_graded_as_it_is_played(observe):
    # Cashing out before a win is played as Low, and the streak then ends at once either way.
    game = {"mode": "streak", "max_streak": 4, "observe": observe}
    value = hilo.evaluate(lambda obs: np.full(len(obs), 2), **game).agent
    assert value.exact == (observe == "card")

    envs = hilo.HiLoVectorEnv(50_000, **game)
    envs.reset(seed=0)
    profits = envs.step(np.full(50_000, 2))[1]
    error = np.hypot(profits.std() / np.sqrt(len(profits)), value.std_error or 0)
    assert profits.mean() == pytest.approx(value.per_episode, abs=3.5 * error)


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (lambda obs: 0, "shape"),
        (lambda obs: np.zeros((len(obs), 3)), "shape"),
        (lambda obs: np.full(len(obs), np.nan), "NaN"),
        (lambda obs: np.full(len(obs), 2), "action 2"),
        (lambda obs: np.full(len(obs), 0.5), "action 0.5"),
        (lambda obs: np.full((len(obs), 2), 0.6), "add up to 1"),
        (
            lambda obs, rng=np.random.default_rng(0): rng.integers(2, size=len(obs)),  # noqa: B008
            "two different answers",
        ),
        (np.zeros((13, 2, 52)), r"\(2, 13, 52\)"),
    ],
)
def test_a_bad_policy_is_refused_by_name(policy, cause):
    with pytest.raises(ValueError, match=cause):
        hilo.evaluate(policy)


@pytest.mark.parametrize("observe", ["card", "remaining", "counts"])
@pytest.mark.parametrize("draws_for_each_row", [True, False])
def test_exploring_one_time_in_a_hundred_is_always_caught(observe, draws_for_each_row):
    for rng in map(np.random.default_rng, range(10)):

        def explorer(obs, rng=rng):
            explores = rng.random(len(obs) if draws_for_each_row else None) < 0.01
            greedy = obs.reshape(len(obs), -1)[:, 0] < 7
            return np.where(explores, rng.integers(2, size=len(obs)), greedy)

        with pytest.raises(ValueError, match="return its probabilities"):
            hilo.evaluate(explorer, observe=observe)


@pytest.mark.parametrize("forgets_between_calls", [True, False])
def test_a_function_that_remembers_cards_is_refused(forgets_between_calls):
    left = np.full(13, 4)

    def counter(cards):
        if forgets_between_calls:
            left[:] = 4
        calls = []
        for card in cards:
            left[card] = max(left[card] - 1, 0)
            calls.append(left[card + 1 :].sum() >= left[:card].sum())
        return calls

    with pytest.raises(ValueError, match="remembers cards"):
        hilo.evaluate(counter, "even", observe="card")


def test_a_policys_own_exception_comes_through():
    with pytest.raises(ZeroDivisionError):
        hilo.evaluate(lambda obs: 1 / 0, observe="counts")


def test_the_even_preset_is_popgyms_game():
    # POPGym has the calls the other way round: 0 is higher.
    env, profits = HigherLowerEasy(), []
    for seed in range(2000):
        (card, _), total, is_over = env.reset(seed=seed), 0.0, False
        while not is_over:
            card, reward, terminated, truncated, _ = env.step(int(card >= 4))
            total, is_over = total + reward, terminated or truncated
        profits.append(total)
    exact = hilo.evaluate(lambda card: card < 4, "even", observe="card").agent.per_episode
    error = np.std(profits) / np.sqrt(len(profits))
    assert np.mean(profits) == pytest.approx(exact / 52, abs=3.5 * error)
