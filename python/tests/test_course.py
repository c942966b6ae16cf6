"""The course's notebooks are up to date, and run with its solutions."""

import re
import runpy
from pathlib import Path

import gymnasium as gym
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import hilo_lab as hilo
from hilo_lab.exercises import EXERCISES

COURSE = Path(__file__).parents[2] / "course"
BUILD = runpy.run_path(str(COURSE / "build.py"))
NOTEBOOKS = BUILD["notebooks"]()
PARTS = {
    "en": "The idea,The update,Pseudocode,One step by hand,Exercise,Experiment,"
    "Try next,Questions,Reading",
    "ja": "考え方,更新式,擬似コード,手で計算してみる,課題,実験,発展,考えてみよう,教科書",
}
SOLUTIONS = runpy.run_path(str(COURSE / "solutions.py"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_unit_runs_with_its_solutions_and_draws_a_plot(path, tmp_path):
    assert path.read_text("utf-8") == NOTEBOOKS[path], "Run python course/build.py."
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if "stub" in cell.metadata.tags:
            name, file = re.match(r"def (\w+)", cell.source)[1], str(COURSE / "solutions.py")
            cell.source = f"import runpy\n{name} = runpy.run_path({file!r})[{name!r}]"
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)


@pytest.mark.parametrize("language", PARTS)
def test_every_unit_has_the_same_parts_and_every_exercise_has_a_unit(language):
    checked = []
    for path in (it for it in NOTEBOOKS if it.parent.name == language):
        cells = nbformat.read(path, as_version=4).cells
        text = "\n".join(cell.source for cell in cells)
        assert re.findall(r"(?m)^## ([\w ]+)", text) == PARTS[language].split(","), path
        assert any("try-next" in cell.metadata.tags for cell in cells), path
        checked += re.findall(r'hilo.check\(\w+, "(.*)"', text)
    assert sorted(checked) == sorted(EXERCISES)
    assert (COURSE / language / "answers.md").read_text("utf-8") == BUILD["answers"](language)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_a_solution_passes(exercise):
    result = hilo.check(SOLUTIONS[exercise.replace("-", "_")], exercise, timeout=60)
    assert result and not result.remarks, result


@pytest.mark.parametrize(
    "exercise", [it for it in EXERCISES if EXERCISES[it].startswith(("P", "env"))]
)
def test_a_solution_learns_frozen_lake(exercise):
    solve = SOLUTIONS[exercise.replace("-", "_")]
    env, rng = gym.make("FrozenLake-v1", is_slippery=False), np.random.default_rng(0)
    env.reset(seed=0)
    # The goal is six steps from the start, and this way leads there.
    way = np.eye(4)[[{0: 1, 4: 1, 9: 1}.get(state, 2) for state in range(16)]]
    if exercise == "value-iteration":
        value = solve(env.unwrapped.P, 0.9)[0]
    elif exercise == "policy-evaluation":
        value = solve(env.unwrapped.P, way, 0.9)[0]
    elif exercise == "policy-iteration":
        value = solve(env.unwrapped.P, 0.9)[1][0]
    elif exercise == "off-policy-mc":
        value = solve(env, 0.6 * way + 0.1, way, np.zeros(16), 100, 0.9, rng)[0]
    elif exercise.endswith("prediction"):
        value = solve(env, way, np.zeros(16), 100, 0.5, 0.9, rng)[0]
    else:
        settings = [*[2] * ("step" in exercise), 0.3, 0.9, *[0.1] * (exercise != "reinforce")]
        start = np.zeros((2, 16, 4) if exercise == "double-q" else (16, 4))
        table = solve(env, start, 3000, *settings, rng).reshape(-1, 16, 4).sum(axis=0)
        value = SOLUTIONS["policy_evaluation"](env.unwrapped.P, np.eye(4)[table.argmax(1)], 0.9)[0]
    assert value == pytest.approx(0.9**5)
