"""The checker judges whole programs as they stand, and leaves nothing behind."""

import csv
import json
import os
import random
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

import hilo_lab as hilo

CHECKED = Path(__file__).parent / "checked"
# CHECK_SEEDS=5 gives every program five seeds, in place of one of those five.
SEEDS = int(os.environ.get("CHECK_SEEDS", 1))
FAULTS = {
    "p01": ("one-table-target", 20),
    "p02": ("inverted-exploration", None),
    "p03": ("last-visit", 22),
    "p04": ("expectation-weights", 21),
    "p06": ("returns-in-reverse", 19),
    "p07": ("skips-last-step", 17),
    "p11": ("action-drawn-again", 18),
    "p12": ("bootstrap-discount", 16),
    "p13": ("bootstraps-past-end", 18),
    "p15": ("state-never-advances", 18),
    "p17": ("return-of-earlier-rewards", 22),
    "p20": ("wrong-cell", 21),
}
LEARNER = """import gymnasium as gym
import numpy as np
env, q, gamma = gym.make("FrozenLake-v1"), np.zeros((16, 4)), 0.9
for episode in range(300):
    (s, _), done = env.reset(), False
    while not done:
        a = env.action_space.sample() if np.random.rand() < 0.2 else q[s].argmax()
        s2, r, done, _, _ = env.step(a)
        q[s, a] += 0.1 * (r + gamma * q[s2].max() - q[s, a])
        s = s2
"""


def cases(*folders):
    found = []
    for folder in folders:
        for row in csv.DictReader((CHECKED / folder / "truth.csv").read_text().splitlines()):
            file, seeds = CHECKED / folder / row["file"], np.arange(SEEDS) + len(found)
            algorithm = row.get("algorithm") or row["exercise"]
            found.append(pytest.param(file, algorithm, row["verdict"], seeds % 5, id=file.stem))
    return found


@pytest.mark.parametrize(("file", "algorithm", "verdict", "seeds"), cases("programs", "more"))
def test_a_program_gets_its_verdict(file, algorithm, verdict, seeds):
    for seed in seeds:
        result = hilo.check(file, algorithm, seed=seed, timeout=120)
        assert result.verdict == verdict, result
        assert (result.fault, result.line) == FAULTS.get(file.stem, (result.fault, result.line))


@pytest.mark.parametrize(("file", "algorithm", "verdict", "seeds"), cases("answers"))
def test_an_answer_gets_its_verdict(file, algorithm, verdict, seeds):
    answer = runpy.run_path(str(file))[algorithm.replace("-", "_")]
    for seed in seeds:
        result = hilo.check(answer, algorithm, seed=seed, timeout=60)
        assert ("remark" if result.remarks else result.verdict) == verdict, result


@pytest.mark.parametrize("name", ["p05", "p08", "p10", "p19", "p21"])
def test_the_algorithm_is_found(name):
    truth = csv.DictReader((CHECKED / "programs/truth.csv").read_text().splitlines())
    (wanted,) = (row["algorithm"] for row in truth if row["file"] == f"{name}.py")
    assert hilo.check(CHECKED / f"programs/{name}.py", timeout=120).algorithm == wanted


def checked(folder, source, algorithm="q-learning", **options):
    (folder / "train.py").write_text(source)
    return hilo.check(folder / "train.py", algorithm, **options)


def test_a_mistake_without_a_name_shows_both_formulas_and_arithmetic_that_holds(tmp_path):
    result = checked(
        tmp_path, LEARNER.replace("q[s2].max() - q[s, a])", "(q[s2].max() - q[s, a]))")
    )
    assert (result.fault, result.line) == ("wrong-values", 9)
    assert "0.1 × (r + 0.9 max Q(s', ·) - 0.9 Q(s, a))" in result.message
    assert "0.1 × (r + 0.9 max Q(s', ·) - Q(s, a))" in result.message
    ((working, wanted),) = re.findall(r"Expected: .*? = (.*) = (.*)", result.message)
    assert eval(working.replace("×", "*")) == pytest.approx(float(wanted), abs=2e-4)


def test_the_command_says_what_was_checked_and_exits_by_the_verdict(tmp_path):
    def command(source, *flags):
        (tmp_path / "train.py").write_text(source)
        line = [sys.executable, "-m", "hilo_lab.exercises", "check", "train.py", *flags]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout

    status, text = command(LEARNER)
    assert status == 0 and re.search(r"^q-learning: passed.*α = 0.1 and γ = 0.9", text)
    status, text = command(LEARNER, "--as", "sarsa", "--json")
    assert status == 1
    assert json.loads(text) | {"message": ""} == {
        **{"verdict": "wrong", "passed": False, "algorithm": "q-learning", "message": ""},
        **{"fault": "q-learning-target", "line": 9, "remarks": []},
    }
    status, text = command("deck = list(range(52))", "--lang", "ja")
    assert status == 3 and "判定できません" in text and "hilo_lab:HiLo-v0" in text
    assert command("", "--as", "sarsa-lambda")[0] == 2


def test_a_script_changes_none_of_the_users_files_and_leaves_no_process(tmp_path):
    (tmp_path / "q.txt").write_text("trained for a week")
    (tmp_path / "settings.py").write_text("ALPHA = 0.1")
    saves = f"""
import pathlib, subprocess, sys, seaborn_or_so, settings
child = subprocess.Popen([sys.executable, "-c", "while True: pass"])
pathlib.Path({str(tmp_path / "child")!r}).write_text(str(child.pid))
{LEARNER.replace("0.1 *", "settings.ALPHA *")}
np.savetxt("q.txt", q)
np.savetxt(pathlib.Path(__file__).parent / "q.txt", q)
np.savetxt({str(tmp_path / "q.txt")!r}, q)
"""
    assert (result := checked(tmp_path, saves)), result
    assert (tmp_path / "q.txt").read_text() == "trained for a week"
    child = int((tmp_path / "child").read_text())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_what_cannot_be_judged_is_unsure_and_what_cannot_run_is_wrong(tmp_path):
    traces = LEARNER.replace("q[s, a] += 0.1", "z *= 0.8; z[s, a] = 1; q += z * 0.1")
    assert checked(tmp_path, traces.replace("for ep", "z = q.copy()\nfor ep")).verdict == "unsure"
    assert checked(tmp_path, "open('missing.txt')").verdict == "unsure"
    assert checked(tmp_path, "while True: pass", timeout=1).verdict == "unsure"
    grows = "import itertools\nkept = [b'x' * 2**26 for _ in itertools.count()]"
    assert "memory" in checked(tmp_path, grows).message
    result = checked(tmp_path, LEARNER.replace("s = s2", "s = s3"))
    assert (result.fault, result.line) == ("crash", 10)
    assert checked(tmp_path, LEARNER + "def (").fault == "syntax-error"
    with pytest.raises(ValueError, match="no script or notebook"):
        hilo.check(tmp_path / "missing.py")


CHOICE = "env.action_space.sample() if np.random.rand() < 0.2 else q[s].argmax()"
TAXI = (
    LEARNER.replace("FrozenLake-v1", "Taxi-v3")
    .replace("16, 4", "500, 6")
    .replace("(s, _)", "(s, before)")
    .replace("_, _ =", "_, info =")
    .replace("s = s2", "s, before = s2, info")
)
UNUSED_BRANCH = LEARNER.replace(CHOICE, "choose(s)").replace(
    "for episode",
    """epsilon, method = 0.1, "noise"
def choose(s):
    if method == "greedy": return env.action_space.sample() if np.random.rand() < epsilon else 0
    return (q[s] + np.random.gumbel(size=4)).argmax()
for episode""",
)
KEEPS_GAMMA = (
    LEARNER.replace("gamma * q[s2].max()", "later(s2)")
    .replace("for episode", "def train(gamma):\n  for episode")
    .replace("env, q, gamma", "def later(s, gamma=1.0):\n    return gamma * q[s].max()\nenv, q, _")
    + "train(0.9)"
)
TRAINS = LEARNER.replace("env, q, gamma", "env, q, _").replace(
    "for episode", "def train(gamma=0.9):\n  for episode"
)
OWN_GAMMA = "class Agent:\n  def __init__(self, gamma): self.gamma = {}\n" + (
    LEARNER.replace("q, gamma", "q, agent")
    .replace("0.9", "Agent(0.9)")
    .replace("gamma", "agent.gamma")
)
SETTINGS = (
    TRAINS.replace("gamma=0.9", "settings").replace("gamma *", "settings.gamma *")
    + """
import dataclasses
@dataclasses.dataclass
class Settings:
    gamma: float = 0.99
def main(gamma):
    train(Settings())
main(0.8)
"""
)
RUNS = LEARNER.replace("    (s, _)", "    if episode % 100 == 0:\n        q.fill(0)\n    (s, _)")


@pytest.mark.parametrize(
    ("source", "verdict", "fault"),
    [
        (LEARNER.replace("300", "episodes"), "wrong", "crash"),
        ("from tqdm.notebook import trange\n" + LEARNER.replace("range", "trange"), "right", None),
        (
            "epsilon = 0.1\n"
            + LEARNER.replace(CHOICE, "(q[s] + np.random.gumbel(size=4)).argmax()")
            + "print(epsilon)",
            "unsure",
            None,
        ),
        (LEARNER.replace("(r +", "((5 if done else -0.1) +"), "unsure", None),
        (LEARNER.replace("(r +", "(r + s2 / 9 - s / 7 +"), "unsure", None),
        (
            LEARNER.replace("q[s, a] += 0.1 * (r", "x = r + s2 / 9; q[s, a] += 0.1 * (x"),
            "right",
            None,
        ),
        (RUNS, "right", None),
        (UNUSED_BRANCH, "unsure", None),
        (KEEPS_GAMMA, "wrong", "gamma-not-passed"),
        (
            KEEPS_GAMMA.replace("later(s2)", "[later(it) for it in [s2]][0]"),
            "wrong",
            "gamma-not-passed",
        ),
        (TRAINS + "config = {'gamma': 0.8}\ntrain(**{})", "unsure", None),
        (TRAINS + "def score(gamma): pass\nscore(1.0)\ntrain()", "right", None),
        (SETTINGS, "wrong", "gamma-not-passed"),
        (OWN_GAMMA.format("1.0"), "wrong", "fixed-gamma"),
        (OWN_GAMMA.format("gamma"), "right", None),
        (TRAINS + "gamma = 0.8\ntrain()", "unsure", None),
        (TRAINS + "def main(gamma):\n  train()\n  train(gamma)\nmain(0.8)", "unsure", None),
        (TRAINS + "def main(gamma):\n  for g in 0.9, gamma: train(g)\nmain(0.8)", "right", None),
        (TRAINS + "def main(gamma):\n  train(gamma=0.5)\nmain(0.8)", "right", None),
        (KEEPS_GAMMA.replace("later(s2)", "later(s2, gamma)"), "right", None),
        (TAXI.replace("q[s2].max", "q[s2, info['action_mask'] == 1].max"), "right", None),
        (TAXI.replace("q[s2].max", "q[s2, before['action_mask'] == 1].max"), "wrong", "wrong-mask"),
        (TAXI.replace("q[s2].max", "(q[s2] * info['action_mask']).max"), "wrong", "wrong-mask"),
    ],
    ids=[
        "typo",
        "bar",
        "softmax",
        "own-rewards",
        "shaping",
        "shaped",
        "runs",
        "unused-branch",
        "keeps-gamma",
        "comprehension",
        "lost-setting",
        "undiscounted-score",
        "dataclass",
        "ignored-gamma",
        "stored-gamma",
        "unused-gamma",
        "default-first",
        "sweep",
        "chosen-gamma",
        "passes-gamma",
        "mask",
        "old-mask",
        "times-mask",
    ],
)
def test_a_learners_habits_bring_no_false_verdict(tmp_path, source, verdict, fault):
    result = checked(tmp_path, source, None)
    assert (result.verdict, result.fault) == (verdict, fault), result


def test_a_script_that_counts_the_hands_of_a_deck_is_not_called_wrong(tmp_path):
    source = LEARNER.replace("FrozenLake-v1", "hilo_lab:HiLo-v0").replace("16, 4", "13, 52, 2")
    source = (
        source.replace("q[s, a]", "q[(*s, a)]")
        .replace("q[s]", "q[(*s,)]")
        .replace("q[s2]", "q[(*s2,)]")
    )
    assert (result := checked(tmp_path, source)), result
    result = checked(tmp_path, source.replace("while not done", "for hand in range(51)"))
    assert result.verdict == "unsure" and "counting hands" in result.message, result


OWN = np.random.default_rng()


def test_a_function_of_the_environment_gets_one_verdict_and_keeps_its_generators():
    def learn(env, episodes):
        q = np.zeros((env.observation_space.n, env.action_space.n))
        for _ in range(episodes):
            (s, _), done = env.reset(), False
            while not done:
                explores = np.random.default_rng().random() < 0.1 + 0.1 * random.random()
                a = OWN.integers(q.shape[1]) if explores else q[s].argmax()
                s2, r, done, _, _ = env.step(a)
                q[s, a], s = q[s, a] + 0.2 * (r + 0.5 * q[s2].max() - q[s, a]), s2

    before = OWN.bit_generator.state, random.getstate()
    first, second = (hilo.check(lambda env: learn(env, 300), timeout=60) for _ in range(2))
    assert first == second and first.algorithm == "q-learning", first
    assert (OWN.bit_generator.state, random.getstate()) == before


@pytest.mark.parametrize("default", ["1.0", "0.9", "0.99"])
def test_policy_iteration_must_pass_its_gamma_on(tmp_path, default):
    source = (
        (CHECKED / "more/one_improvement.py")
        .read_text()
        .replace("improvement(policy, V, gamma)\n", "improvement(policy.copy(), V, gamma)\n")
        .replace("policy, gamma, threshold", f"policy, gamma={default}, threshold")
        .replace("policy_evaluation(policy, gamma)", "policy_evaluation(policy)")
        .replace("8x8", "4x4")
        .replace("(8, 8)", "(4, 4)")
    )
    result = checked(tmp_path, source, "policy-iteration")
    wanted = ("right", None, None) if default == "0.99" else ("wrong", "gamma-not-passed", 34)
    assert (result.verdict, result.fault, result.line) == wanted, result
