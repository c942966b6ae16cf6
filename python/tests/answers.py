"""Right and wrong answers to the exercises, each made from a template by replacing some text."""

import random
import textwrap

import numpy as np

CONTROL = """
def pick(state):
    return rng.integers(env.action_space.n) if rng.random() < epsilon else np.argmax(q[state])
for episode in range(episodes):
    s, _ = env.reset()
    a, done, previous = pick(s), False, 0
    while not done:
        s2, r, done, _, _ = env.step(a)
        a2 = pick(s2)
        later = 0 if done else LATER
        q[s][a] += alpha * (r + gamma * later - q[s][a])
        s, previous, a = s2, a, a2
return q
"""
TD = """
for episode in range(episodes):
    (s, _), done = env.reset(), False
    while not done:
        s2, r, done, _, _ = env.step(np.searchsorted(policy[s].cumsum(), rng.random()))
        v[s] += alpha * (r + gamma * (0 if done else v[s2]) - v[s])
        s = s2
return v
"""
EPISODES = """
def pi(s):
    return CHANCES
for episode in range(episodes):
    (s, _), done, steps = env.reset(), False, []
    while not done:
        a = np.searchsorted(pi(s).cumsum(), rng.random())
        s2, r, done, _, _ = env.step(a)
        steps.append((s, a, r))
        s = s2
    for t, (s, a, r) in enumerate(steps):
        g = sum(gamma ** k * step[2] for k, step in enumerate(steps[t:]))
        UPDATE
return TABLE
"""
PLANNING = """
v = np.zeros(len(P))
for sweep in range(10_000):
    old = v.copy()
    for s in P:
        q = np.array([sum(p * (r + gamma * old[n]) for p, n, r, end in P[s][a]) for a in P[s]])
        v[s] = COMBINE
    if np.abs(v - old).max() < 1e-8:
        break
return v
"""
EXPECTED = "(1 - epsilon) * max(q[s2]) + epsilon * np.mean(q[s2])"
GRADIENT = "(np.eye(3)[a] - pi(s))"


def filled(template, **parts):
    for name, text in parts.items():
        template = template.replace(name, text)
    return template


TEMPLATES = {
    "policy-evaluation": filled(PLANNING, COMBINE="policy[s] @ q"),
    "value-iteration": filled(PLANNING, COMBINE="q.max()"),
    "mc-prediction": filled(
        EPISODES, CHANCES="policy[s]", UPDATE="v[s] += alpha * (g - v[s])", TABLE="v"
    ),
    "td-prediction": TD,
    "sarsa": filled(CONTROL, LATER="q[s2][a2]"),
    "q-learning": filled(CONTROL, LATER="max(q[s2])"),
    "expected-sarsa": filled(CONTROL, LATER=EXPECTED),
    "reinforce": filled(
        EPISODES,
        CHANCES="np.exp(theta[s]) / np.exp(theta[s]).sum()",
        UPDATE=f"theta[s] += alpha * g * {GRADIENT}",
        TABLE="theta",
    ),
}
START = "for episode in"

# The exercise, the fault or None, and the text to replace with what replaces it.
ANSWERS = [
    *((exercise, None, "", "") for exercise in TEMPLATES),
    ("policy-evaluation", None, "old[n]", "v[n]"),
    ("policy-evaluation", None, "1e-8", "1e-3"),
    ("value-iteration", None, "old[n])", "old[n] * (not end))"),
    ("value-iteration", None, "return v", "return dict(enumerate(v))"),
    ("mc-prediction", None, "v[s] +=", "if s not in [step[0] for step in steps[:t]]: v[s] +="),
    (
        "td-prediction",
        None,
        "np.searchsorted(policy[s].cumsum(), rng.random())",
        "random.choices(range(3), policy[s])[0]",
    ),
    ("sarsa", None, START, f"q = q.tolist()\n{START}"),
    ("sarsa", None, "env.reset()", "env.reset(seed=episode)"),
    ("sarsa", None, "rng.integers(env.action_space.n)", "env.action_space.sample()"),
    ("q-learning", None, START, f"q = q.astype(np.float32)\n{START}"),
    ("q-learning", None, "s, previous, a = s2, a, a2", "s, a = s2, pick(s2)"),
    (
        "q-learning",
        None,
        "rng.integers(env.action_space.n)",
        "(np.argmax(q[state]) + rng.integers(1, 3)) % 3",
    ),
    ("reinforce", None, "alpha * g", "alpha * gamma**t * g"),
    ("reinforce", None, "in enumerate(steps):", "in reversed([*enumerate(steps)]):"),
    ("td-prediction", None, "(0 if done else v[s2])", "(v.put(-1, 0) or v[s2])"),
    ("sarsa", None, "later = 0 if done else", "q[-1] = 0; later ="),
    ("policy-evaluation", "stops-too-early", "np.abs(v - old).max()", "(v - old).max()"),
    ("policy-evaluation", "fixed-gamma", "gamma * old", "0.9 * old"),
    ("value-iteration", "max-starts-at-zero", "q.max()", "max(0, *q)"),
    ("value-iteration", "misses-actions", "for a in P[s]", "for a in range(3)"),
    ("value-iteration", "bootstraps-from-same-state", "old[n]", "old[s]"),
    ("q-learning", "argmax-in-place-of-max", "max(q[s2])", "np.argmax(q[s2])"),
    ("q-learning", "drops-the-given-table", START, f"q = np.zeros_like(q)\n{START}"),
    ("q-learning", "acts-on-old-values", "def pick(state)", "def pick(state, q=q.copy())"),
    ("sarsa", "wrong-first-action", "= pick(s), False", "= 0, False"),
    ("sarsa", "wrong-first-action", "= pick(s), False", "= rng.integers(3), False"),
    ("sarsa", "acts-on-another-state", "a2 = pick(s2)", "a2 = pick(s)"),
    ("policy-evaluation", "no-discount", "gamma * old", "old"),
    ("policy-evaluation", "max-in-place-of-policy", "policy[s] @ q", "q.max()"),
    ("policy-evaluation", "ignores-the-policy", "policy[s] @ q", "q.mean()"),
    ("policy-evaluation", "stops-too-early", "v.copy()", "v"),
    ("value-iteration", "mean-in-place-of-max", "q.max()", "q.mean()"),
    ("value-iteration", "stops-too-early", "10_000", "10"),
    ("value-iteration", "drops-last-reward", "in P[s][a])", "in P[s][a] if not end)"),
    ("value-iteration", "keeps-one-outcome", "in P[s][a])", "in P[s][a][-1:])"),
    ("value-iteration", "discounts-the-reward", "(r + gamma * old[n])", "gamma * (r + old[n])"),
    ("value-iteration", "wrong-values", "q.max()", "np.median(q)"),
    ("value-iteration", "wrong-shape", "return v", "return v, q"),
    ("mc-prediction", "no-discount", "gamma ** k * ", ""),
    ("mc-prediction", "discounts-from-start", "gamma ** k", "gamma ** (k + t)"),
    ("mc-prediction", "return-of-whole-episode", "steps[t:]", "steps"),
    ("mc-prediction", "return-of-earlier-rewards", "steps[t:]", "steps[t::-1]"),
    ("mc-prediction", "ignores-the-policy", "return policy[s]", "return np.ones(3) / 3"),
    ("td-prediction", "bootstraps-past-end", "0 if done else ", ""),
    ("td-prediction", "state-never-advances", "        s = s2\n", ""),
    ("td-prediction", "no-old-value", " - v[s])", ")"),
    ("td-prediction", "wrong-cell", "v[s] +=", "v[s2] +="),
    ("sarsa", "bootstraps-past-end", "0 if done else ", ""),
    ("sarsa", "q-learning-target", "q[s2][a2]", "max(q[s2])"),
    ("sarsa", "expected-sarsa-target", "q[s2][a2]", EXPECTED),
    ("sarsa", "no-discount", "gamma * later", "later"),
    ("sarsa", "no-bootstrap", " + gamma * later", ""),
    ("sarsa", "wrong-cell", "q[s][a]", "q[s][previous]"),
    ("sarsa", "state-never-advances", "s, previous, a = s2, a, a2", "a = a2"),
    ("sarsa", "action-never-advances", "s, previous, a = s2, a, a2", "s = s2"),
    ("sarsa", "action-drawn-again", "s, previous, a = s2, a, a2", "s, a = s2, pick(s2)"),
    ("sarsa", "no-exploration", "< epsilon", "< 0"),
    ("sarsa", "inverted-exploration", "< epsilon", "> epsilon"),
    ("sarsa", "same-seed", "env.reset()", "env.reset(seed=0)"),
    ("sarsa", "skips-last-step", "        a2 =", "        if done: break\n        a2 ="),
    ("sarsa", "no-result", "return q\n", ""),
    ("sarsa", "crash", "s, _ = env", "s = env"),
    ("q-learning", "sarsa-target", "max(q[s2])", "q[s2][a2]"),
    ("q-learning", "bootstraps-past-end", "0 if done else ", ""),
    ("q-learning", "wrong-sign", "q[s][a] +=", "q[s][a] -="),
    ("q-learning", "takes-the-lowest", "np.argmax", "np.argmin"),
    ("q-learning", "never-greedy", "< epsilon", "< 1"),
    ("q-learning", "explores-some-actions", "env.action_space.n", "2"),
    ("q-learning", "steps-past-end", "while not done", "while True"),
    ("q-learning", "wrong-episodes", "range(episodes)", "range(episodes - 1)"),
    (
        "q-learning",
        "wrong-across-episodes",
        "    s, _ = env",
        "    alpha *= 0.99 if episode else 1\n    s, _ = env",
    ),
    ("q-learning", "wrong-values", "alpha *", "0.1 *"),
    ("expected-sarsa", "mean-target", EXPECTED, "np.mean(q[s2])"),
    ("reinforce", "no-discount", "gamma ** k * ", ""),
    ("reinforce", "reward-in-place-of-return", "alpha * g", "alpha * r"),
    ("reinforce", "wrong-sign", "theta[s] +=", "theta[s] -="),
    ("reinforce", "no-softmax-term", GRADIENT, "np.eye(3)[a]"),
    ("reinforce", "only-the-action-taken", GRADIENT, "np.eye(3)[a] * (1 - pi(s))"),
    ("reinforce", "gradient-of-probability", GRADIENT, f"pi(s)[a] * {GRADIENT}"),
    (
        "reinforce",
        "does-not-sample-softmax",
        "np.searchsorted(pi(s).cumsum(), rng.random())",
        "pi(s).argmax()",
    ),
]


def source(exercise, parameters, old="", new=""):
    assert old in TEMPLATES[exercise]
    body = TEMPLATES[exercise].replace(old, new) if old else TEMPLATES[exercise]
    return f"def {exercise.replace('-', '_')}({parameters}):{textwrap.indent(body, '    ')}"


def function(exercise, parameters, old="", new=""):
    names = {"np": np, "random": random.Random(0)}
    exec(source(exercise, parameters, old, new), names)
    return names[exercise.replace("-", "_")]
