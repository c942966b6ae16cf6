"""What Gymnasium's own environments do, ours do: each test runs on both."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import hilo_lab as hilo

OURS = "hilo_lab:HiLo-v0"
both = pytest.mark.parametrize("name", ["CartPole-v1", OURS])
LONG_GAMES = [
    {"bankroll": 9, "stakes": [1, 3], "max_hands": 30, "deal": 4, "observe": "counts"},
    {"mode": "streak", "max_streak": 6, "ties": "push", "skip": True, "observe": "features"},
]


def play(env, steps=150):
    seen = []
    for step in range(steps):
        seen.append(env.step(np.full(env.action_space.shape, step % 2)[()])[:4])
        if not isinstance(env, gym.vector.VectorEnv) and any(seen[-1][2:]):
            seen.append(env.reset()[0])
    return tuple(seen)


def makers(name):
    return [lambda: gym.make(name), lambda: gym.make_vec(name, 3)]


@both
def test_an_assigned_generator_decides_what_follows(name):
    for make in makers(name):

        def run(seed, before, make=make):
            env = make()
            env.reset(seed=before)
            env.np_random = np.random.default_rng(seed)
            return env.reset()[0], play(env)

        assert data_equivalence(run(1, before=5), run(1, before=6), exact=True)
        assert not data_equivalence(run(1, before=5), run(2, before=5), exact=True)


@both
def test_np_random_seed_replays_an_unseeded_run(name):
    for env in (make() for make in makers(name)):
        first = env.reset()[0], play(env)
        again = env.reset(seed=env.np_random_seed)[0], play(env)
        assert data_equivalence(first, again, exact=True)


def test_a_seed_deals_the_cards_of_the_release():
    env = hilo.HiLoEnv(observe="card")
    cards = [env.reset(seed=7)[0], env.step(0)[0], env.reset()[0], env.step(0)[0]]
    envs = hilo.HiLoVectorEnv(2, observe="card")
    assert [*cards, *envs.reset(seed=7)[0], *envs.reset()[0]] == [9, 1, 6, 12, 9, 11, 6, 1]


@both
def test_a_numpy_bool_is_an_action(name):
    # CartPole asserts that it is given an int, so FrozenLake stands in.
    env = gym.make("FrozenLake-v1" if name != OURS else name)
    steps = []
    for action in (1, np.int64(6) < 7):
        env.reset(seed=0)
        steps.append(env.step(action)[:2])
    assert data_equivalence(*steps, exact=True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize(("name", "game"), [("CartPole-v1", {}), *((OURS, g) for g in LONG_GAMES)])
def test_a_vector_environment_is_copied_in_the_middle_of_a_game(name, game, clone):
    envs = gym.make_vec(name, 20, max_episode_steps=11, **game)
    envs.reset(seed=0)
    play(envs, 31)
    assert data_equivalence(play(clone(envs)), play(envs), exact=True)


@both
def test_a_vector_environment_takes_max_episode_steps(name):
    envs = gym.make_vec(name, 2, max_episode_steps=3)
    envs.reset(seed=0)
    assert [step[3][0] for step in play(envs, 8)] == [False, False, True, False] * 2


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("game", LONG_GAMES)
def test_limits_and_partial_resets_are_those_of_single_environments(game, mode):
    runs = []
    for envs in (
        hilo.HiLoVectorEnv(3, autoreset_mode=mode, max_episode_steps=4, **game),
        gym.vector.SyncVectorEnv(
            [lambda: gym.make(OURS, max_episode_steps=4, **game)] * 3, autoreset_mode=mode
        ),
    ):
        envs.reset(seed=0)
        before = play(envs, 7)
        observations, info = envs.reset(options={"reset_mask": np.array([True, False, True])})
        runs.append((before, observations, dict(sorted(info.items())), play(envs, 20)))
    assert data_equivalence(*runs, exact=True)


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("CartPole-v1", {}), (OURS, {"rules": hilo.Rules(ties="push"), "stakes": np.array([1, 5])})],
)
def test_a_spec_goes_through_json(name, arguments):
    env = gym.make(name, **arguments)
    again = gym.make(EnvSpec.from_json(env.spec.to_json()))
    assert data_equivalence((env.reset(seed=1), play(env)), (again.reset(seed=1), play(again)))
    assert gym.make_vec(name, 2, **arguments).spec.to_json()


def test_a_video_shows_the_cards(tmp_path):
    env = gym.make(OURS, render_mode="rgb_array", deal=6, suit_order="cdhs")
    env = gym.wrappers.RecordVideo(env, str(tmp_path / "videos"), disable_logger=True)
    env.reset(seed=0)
    first = env.render()
    play(env, 4)
    assert first.shape == (320, 512, 3) and first.dtype == np.uint8
    assert (first[80:250, 160:280] != env.render()[80:250, 160:280]).any()
    env.close()
    assert next(tmp_path.glob("videos/*.mp4")).stat().st_size > 1000
    envs = gym.make_vec(OURS, 2, render_mode="rgb_array", deal=6, suit_order="cdhs")
    envs.reset(seed=0)
    assert np.array_equal(envs.render()[0], first)
