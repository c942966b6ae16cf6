"""The Gymnasium environments."""

import copy
import pickle
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import hilo_lab as hilo

GAMES = [
    {},
    {"stakes": [1, 5], "skip": True, "same_odds": 12, "suit_order": "cdhs", "deal": 9},
    {"mode": "streak", "max_streak": 3, "ties": "push"},
    {"mode": "streak", "ladder": [0, 2, 5], "decks": "infinite"},
    {"bankroll": 4, "goal": 9, "stakes": [1, 3], "max_hands": 30, "deal": 7},
]
OBSERVATIONS = ["card", "remaining", "counts", "features"]


@pytest.mark.parametrize("observe", OBSERVATIONS)
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_checker_passes_without_warnings(game, observe):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        check_env(gym.make("hilo_lab:HiLo-v0", observe=observe, **game).unwrapped)
    assert [str(warning.message) for warning in caught] == []


def trajectory(env, steps, rng):
    seen = []
    for action in rng.integers(env.action_space.n, size=steps):
        seen.append(env.step(action))
        env.render()
        assert seen[-1][0] in env.observation_space and not seen[-1][3]
        if seen[-1][2]:
            seen.append(env.reset())
    return seen


@pytest.mark.parametrize("observe", OBSERVATIONS)
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_one_trajectory_rendered_or_pickled(game, observe):
    plain, rendered = (hilo.HiLoEnv(None, observe, mode, **game) for mode in (None, "ansi"))
    runs = []
    for env, between in (
        (plain, copy.copy),
        (rendered, lambda env: pickle.loads(pickle.dumps(env))),
    ):
        rng = np.random.default_rng(1)
        start = [env.reset(seed=5), *trajectory(env, 40, rng)]
        runs.append(start + trajectory(between(env), 160, rng))
    assert all(data_equivalence(a, b, exact=True) for a, b in zip(*runs, strict=True))


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("observe", OBSERVATIONS)
@pytest.mark.parametrize("game", GAMES)
def test_the_vector_environment_equals_single_ones(game, observe, mode):
    native = gym.make_vec("hilo_lab:HiLo-v0", 5, observe=observe, autoreset_mode=mode, **game)
    makers = [lambda: hilo.HiLoEnv(observe=observe, **game)] * 5
    singles = gym.vector.SyncVectorEnv(makers, autoreset_mode=mode)
    assert isinstance(native, hilo.HiLoVectorEnv)
    # Results are compared only at the end, so one that changed afterwards would show.
    ours, theirs = [native.reset(seed=3)], [singles.reset(seed=3)]
    for actions in np.random.default_rng(0).integers(native.single_action_space.n, size=(120, 5)):
        ours.append(native.step(actions))
        theirs.append(singles.step(actions))
    for (*arrays, info), (*wanted, wanted_info) in zip(ours, theirs, strict=True):
        assert data_equivalence(tuple(arrays), tuple(wanted), exact=True)
        assert info.keys() == wanted_info.keys()
        for key in info.keys() - {"final_obs", "final_info"}:
            assert np.array_equal(info[key], wanted_info[key])
        for got, last in zip(
            info.get("final_obs", []), wanted_info.get("final_obs", []), strict=True
        ):
            assert np.array_equal(got, last)


def test_a_streaks_rewards_add_up_to_its_profit():
    env = hilo.HiLoEnv(mode="streak", max_streak=4, stake=10, observe="card")
    for seed in range(50):
        (obs, info), total, is_over = env.reset(seed=seed), 0.0, False
        assert info["action_mask"].tolist() == env.action_masks().tolist() == [1, 1, 0]
        while not is_over:
            obs, reward, is_over, _, info = env.step(int(obs[0] < 7))
            total += reward
        assert total == pytest.approx(info["pot"] - 10)


@pytest.mark.parametrize("action", [2, -1, 0.5, None, 10**30])
def test_an_action_outside_the_space_raises(action):
    env, envs = hilo.HiLoEnv(), hilo.HiLoVectorEnv(2)
    env.reset(seed=0)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="outside the action space"):
        env.step(action)
    with pytest.raises(ValueError, match="whole number"):
        envs.step([0, action])
