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
N_STEP = """
def pick(state):
    return rng.integers(3) if rng.random() < epsilon else np.argmax(q[state])
for episode in range(episodes):
    (s, _), done, window = env.reset(), False, []
    a = pick(s)
    while not done:
        s2, r, done, _, _ = env.step(a)
        window.append((s, a, r))
        s, a = s2, pick(s2)
        while len(window) == n or done and window:
            g = sum(gamma ** k * step[2] for k, step in enumerate(window))
            cell = window.pop(0)[:2]
            q[cell] += alpha * (g + gamma ** n * q[s, a] * (not done) - q[cell])
return q
"""
DOUBLE = """
for episode in range(episodes):
    (s, _), done = env.reset(), False
    while not done:
        a = rng.integers(3) if rng.random() < epsilon else q.sum(axis=0)[s].argmax()
        s2, r, done, _, _ = env.step(a)
        one, other = q if rng.random() < 0.5 else q[::-1]
        one[s][a] += alpha * (r + gamma * other[s2][one[s2].argmax()] * (not done) - one[s][a])
        s = s2
return q
"""
OFF_POLICY = """
c = np.zeros(len(v))
for episode in range(episodes):
    (s, _), done, steps = env.reset(), False, []
    while not done:
        a = rng.choice(3, p=behaviour[s])
        s2, r, done, _, _ = env.step(a)
        steps.append((s, a, r))
        s = s2
    g, w = 0, 1
    for s, a, r in reversed(steps):
        g = r + gamma * g
        w *= target[s][a] / behaviour[s][a]
        c[s] += w; v[s] += w / (c[s] or 1) * (g - v[s])
return v
"""
IMPROVING = """
policy, v = np.zeros(len(P), int), np.zeros(len(P))
while True:
    for sweep in range(150):
        q = np.array([[sum(p * (r + gamma * v[n] * (not end)) for p, n, r, end in P[s][a])
                       for a in P[s]] for s in P])
        v = q[range(len(P)), policy]
    policy, old = q.argmax(axis=1), policy
    if (policy == old).all():
        return policy, v
"""
BANDIT = """
q, n = np.zeros(actions), np.zeros(actions)
for t in range(1, steps + 1):
    a = rng.integers(actions) if rng.random() < epsilon else np.argmax(q)
    r = pull(a)
    n[a] += 1
    q[a] += (r - q[a]) / n[a]
return q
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
    "bandit": BANDIT,
    "linear-update": "\nreturn w + alpha * (target - w @ x) * x\n",
    "dqn-targets": "\nreturn rewards + gamma * next_q.max(axis=1) * (1 - terminated)\n",
    "policy-iteration": IMPROVING,
    "n-step-sarsa": N_STEP,
    "double-q": DOUBLE,
    "off-policy-mc": OFF_POLICY,
    "mc-control": filled(
        EPISODES,
        CHANCES="epsilon / 3 + (1 - epsilon) * np.eye(3)[q[s].argmax()]",
        UPDATE="q[s][a] += alpha * (g - q[s][a])",
        TABLE="q",
    ),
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

# The exercise; its fault, or "+" and a remark, or None; and a text with what replaces it.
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
    ("q-learning", "+own-table", START, f"q = np.zeros_like(q)\n{START}"),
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
    ("value-iteration", None, "return v", "return v, q"),
    ("value-iteration", "wrong-shape", "return v", "return q"),
    ("mc-prediction", "no-discount", "gamma ** k * ", ""),
    ("mc-prediction", "discounts-from-start", "gamma ** k", "gamma ** (k + t)"),
    ("mc-prediction", "return-of-whole-episode", "steps[t:]", "steps"),
    ("mc-prediction", "return-of-earlier-rewards", "steps[t:]", "steps[t::-1]"),
    ("mc-prediction", "ignores-the-policy", "return policy[s]", "return np.ones(3) / 3"),
    ("td-prediction", "+relies-on-zero-at-end", "0 if done else ", ""),
    ("td-prediction", "state-never-advances", "        s = s2\n", ""),
    ("td-prediction", "no-old-value", " - v[s])", ")"),
    ("td-prediction", "wrong-cell", "v[s] +=", "v[s2] +="),
    ("sarsa", "+relies-on-zero-at-end", "0 if done else ", ""),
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
    ("q-learning", "+relies-on-zero-at-end", "0 if done else ", ""),
    ("q-learning", "wrong-sign", "q[s][a] +=", "q[s][a] -="),
    ("q-learning", "takes-the-lowest", "np.argmax", "np.argmin"),
    ("q-learning", "never-greedy", "< epsilon", "< 1"),
    ("q-learning", "explores-some-actions", "env.action_space.n", "2"),
    ("q-learning", "steps-past-end", "while not done", "while True"),
    ("q-learning", "wrong-episodes", "range(episodes)", "range(episodes - 1)"),
    (
        "q-learning",
        "+own-step-size",
        "    s, _ = env",
        "    alpha *= 0.99 if episode else 1\n    s, _ = env",
    ),
    ("q-learning", "wrong-step-size", "alpha *", "0.1 *"),
    ("q-learning", "fixed-epsilon", "< epsilon", "< 0.24"),
    ("q-learning", "wrong-exploration", "< epsilon", "< 0.1"),
    ("q-learning", "wrong-values", "gamma * later - q[s][a]", "gamma * (later - q[s][a])"),
    ("q-learning", "swapped-settings", START, f"alpha, gamma = gamma, alpha\n{START}"),
    ("q-learning", None, "rng.random()", "np.random.default_rng().random()"),
    ("q-learning", None, "max(q[s2])", "max(q[s2][_['action_mask'] == 1])"),
    (
        "mc-prediction",
        "last-visit",
        "v[s] +=",
        "if s not in [step[0] for step in steps[t + 1:]]: v[s] +=",
    ),
    (
        "mc-prediction",
        "wrong-on-repeats",
        "    for t, (s, a, r)",
        "    steps = [*{step[0]: step for step in steps}.values()]\n    for t, (s, a, r)",
    ),
    (
        "mc-control",
        "first-visit-of-state",
        "q[s][a] +=",
        "if s not in [step[0] for step in steps[:t]]: q[s][a] +=",
    ),
    (
        "mc-control",
        "old-steps",
        "(s, _), done, steps = env.reset(), False, []",
        "(s, _), done, steps = env.reset(), False, steps[-9:] if episode else []",
    ),
    ("n-step-sarsa", "n-step-sarsa-target", START, f"n += 1\n{START}"),
    ("n-step-sarsa", "bootstrap-discount", "gamma ** n", "gamma"),
    ("n-step-sarsa", "skips-last-steps", "or done and window", ""),
    ("double-q", "one-table-target", "other[s2][", "one[s2]["),
    ("double-q", "tables-swapped", "other[s2][one[s2]", "one[s2][other[s2]"),
    ("double-q", "acts-on-one-table", "q.sum(axis=0)[s]", "q[0][s]"),
    ("double-q", "one-table", "rng.random() < 0.5", "True"),
    (
        "off-policy-mc",
        None,
        "c[s] += w; v[s] += w / (c[s] or 1) * (g - v[s])",
        "c[s] += 1; v[s] += (w * g - v[s]) / c[s]",
    ),
    (
        "off-policy-mc",
        "wrong-ratio",
        "target[s][a] / behaviour[s][a]",
        "behaviour[s][a] / target[s][a]",
    ),
    ("off-policy-mc", "no-weights", "w *= target[s][a] / behaviour[s][a]", "pass"),
    ("off-policy-mc", "no-discount", "gamma * g", "g"),
    ("off-policy-mc", "wrong-count", "c[s] += w", "c[s] += 1"),
    ("policy-iteration", "policy-not-optimal", "if (policy == old).all()", "if True"),
    ("policy-iteration", "policy-not-greedy", "return policy, v", "return q.argmin(axis=1), v"),
    ("policy-iteration", None, "return policy, v", "return np.eye(len(P[0]))[policy], list(v)"),
    ("policy-iteration", None, "np.zeros(len(P), int)", "np.arange(len(P)) % 3"),
    ("policy-iteration", None, "if (policy == old).all()", "if np.allclose(q.max(axis=1), v)"),
    ("policy-iteration", "wrong-values", "range(150)", "range(3)"),
    ("policy-iteration", "no-discount", "gamma * v[n]", "v[n]"),
    ("policy-iteration", "drops-last-reward", "in P[s][a])", "in P[s][a] if not end)"),
    ("policy-iteration", "discounts-the-reward", "(r + gamma * v[n]", "gamma * (r + v[n]"),
    ("policy-iteration", "keeps-one-outcome", "in P[s][a])", "in P[s][a][-1:])"),
    ("mc-control", None, "in enumerate(steps):", "in reversed([*enumerate(steps)]):"),
    (
        "mc-control",
        None,
        "q[s][a] +=",
        "if (s, a) not in [step[:2] for step in steps[:t]]: q[s][a] +=",
    ),
    ("mc-control", "no-discount", "gamma ** k * ", ""),
    ("mc-control", "return-of-whole-episode", "steps[t:]", "steps"),
    ("mc-control", "reward-in-place-of-return", "(g - q", "(r - q"),
    ("mc-control", "no-exploration", "epsilon / 3 + (1 - epsilon) * ", ""),
    ("n-step-sarsa", None, " * (not done)", ""),
    ("n-step-sarsa", None, "q[cell] += alpha * (", "q[cell] = q[cell] + alpha * ("),
    ("n-step-sarsa", None, START, f"q = q.astype(np.float32)\n{START}"),
    ("n-step-sarsa", "q-learning-target", "q[s, a] *", "q[s].max() *"),
    ("n-step-sarsa", "no-bootstrap", " + gamma ** n * q[s, a] * (not done)", ""),
    ("double-q", None, "q.sum(axis=0)[s]", "q[:, s].mean(axis=0)"),
    (
        "double-q",
        None,
        "one, other = q if rng.random() < 0.5 else q[::-1]",
        "one, other = q[k := rng.integers(2)], q[1 - k]",
    ),
    ("double-q", "no-discount", "gamma * other", "other"),
    (
        "off-policy-mc",
        None,
        "c[s] += w; v[s] += w / (c[s] or 1) * (g - v[s])",
        "c[s] += w; v[s] = (v[s] * (c[s] - w) + w * g) / (c[s] or 1)",
    ),
    (
        "off-policy-mc",
        "weight-too-late",
        "w *= target[s][a] / behaviour[s][a]",
        "w, late = (w * late if g != r else 1), target[s][a] / behaviour[s][a]",
    ),
    ("off-policy-mc", "wrong-ratio", " / behaviour[s][a]", ""),
    ("off-policy-mc", "ignores-the-behaviour", "p=behaviour[s]", "p=target[s]"),
    ("off-policy-mc", "return-of-earlier-rewards", "reversed(steps)", "steps"),
    ("off-policy-mc", None, "        c[s] += w", "        if w == 0: break\n        c[s] += w"),
    (
        "off-policy-mc",
        None,
        "v[s] += w / (c[s] or 1) * (g - v[s])\nreturn v",
        "v[s] = v[s] * (c[s] > w) + w * g\nreturn v / c.clip(1e-99) * (c > 0)",
    ),
    ("off-policy-mc", "divides-by-zero", "(c[s] or 1)", "c[s]"),
    ("off-policy-mc", "weight-not-multiplied", "w *=", "w ="),
    (
        "off-policy-mc",
        "skips-zero-weights",
        "c[s] += w; v[s] += w / (c[s] or 1) * (g - v[s])",
        "if w: c[s] += 1; v[s] += (w * g - v[s]) / c[s]",
    ),
    ("off-policy-mc", "wrong-values", "    g, w = 0, 1", "    g, w, c = 0, 1, 0 * c"),
    ("off-policy-mc", "wrong-values", "np.zeros(len(v))", "np.ones(len(v))"),
    ("policy-iteration", "no-policy-first", "return policy, v", "return v, policy"),
    ("bandit", None, "np.zeros(actions), np", "[5.0] * actions, np"),
    ("bandit", None, "np.argmax(q)", "rng.choice(np.flatnonzero(q == q.max()))"),
    ("bandit", None, "a = rng", "a = t - 1 if t <= actions else rng"),
    ("bandit", None, "return q", "return dict(enumerate(q)), n"),
    ("bandit", "+epsilon-decays", "< epsilon", "< epsilon * 0.999**t"),
    ("bandit", "wrong-divisor", "/ n[a]", "/ t"),
    ("bandit", "wrong-divisor", "/ n[a]", "/ (n[a] + 1)"),
    ("bandit", "last-reward-as-value", "+= (r - q[a]) / n[a]", "= r"),
    ("bandit", "sum-in-place-of-mean", "(r - q[a]) / n[a]", "r"),
    ("bandit", "no-old-value", "(r - q[a])", "r"),
    ("bandit", "fixed-step-size", "/ n[a]", "* 0.1"),
    ("bandit", "integer-table", "q, n = np.zeros(actions)", "q, n = np.array([0] * actions)"),
    ("bandit", "wrong-steps", "(r - q[a])", "(pull(a) - q[a])"),
    ("bandit", "no-exploration", "< epsilon", "< 0"),
    ("bandit", "inverted-exploration", "< epsilon", "> epsilon"),
    ("bandit", "never-greedy", "< epsilon", "< 1"),
    ("bandit", "takes-the-lowest", "argmax", "argmin"),
    ("bandit", "explores-some-actions", "integers(actions)", "integers(actions - 1)"),
    ("bandit", "fixed-epsilon", "< epsilon", "< 0.2"),
    ("bandit", "wrong-exploration", "< epsilon", "< epsilon / 2"),
    ("linear-update", None, "return w +", "w += alpha * (target - w @ x) * x; return w #"),
    (
        "linear-update",
        None,
        "w + alpha * (target - w @ x) * x",
        "[a - alpha * (np.dot(w, x) - target) * b for a, b in zip(w, x)]",
    ),
    ("linear-update", "no-target", "target - w @ x", "w @ x"),
    ("linear-update", "wrong-sign", "w +", "w -"),
    ("linear-update", "no-features", " * x", ""),
    ("linear-update", "no-dot-product", "@", "*"),
    ("linear-update", "no-old-value", " - w @ x", ""),
    ("linear-update", "no-step-size", "alpha * ", ""),
    ("linear-update", "doubled-step", "alpha", "2 * alpha"),
    (
        "dqn-targets",
        None,
        "next_q.max(axis=1) * (1 - terminated)",
        "np.where(terminated, 0, next_q.max(1))",
    ),
    (
        "dqn-targets",
        None,
        "return",
        "return [r if e else r + gamma * max(q) for r, q, e in zip(rewards, next_q, terminated)] #",
    ),
    ("dqn-targets", "bootstraps-past-end", " * (1 - terminated)", ""),
    ("dqn-targets", "inverted-ends", "(1 - terminated)", "terminated"),
    ("dqn-targets", "wrong-axis", "axis=1", "axis=0"),
    ("dqn-targets", "wrong-axis", "axis=1", ""),
    ("dqn-targets", "argmax-in-place-of-max", "max", "argmax"),
    ("dqn-targets", "no-discount", "gamma * ", ""),
    ("dqn-targets", "wrong-size", "axis=1", "axis=1, keepdims=True"),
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
