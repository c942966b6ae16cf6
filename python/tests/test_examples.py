"""The examples and the manual's Python run as they are written."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import matplotlib
import nbformat
import numpy as np
import openpyxl
import pytest
from nbclient import NotebookClient

matplotlib.use("Agg")
ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("tour", ["far better than a coin flip"]),
        # The optima of the classic and the generous table, and the first at a stake of 100.
        (
            "tutorial.ja",
            ["+4.91077", "+197.194", "+491.077", "sarsa：不合格", "sarsa：合格", "勾配は正しく"],
        ),
    ],
)
def test_the_notebooks(tmp_path, name, shown):
    notebook = nbformat.read(ROOT / f"examples/{name}.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert all(text in str(outputs) for text in shown)


def test_sarsa_in_thirty_lines_learns():
    grade = runpy.run_path(str(ROOT / "examples/sarsa.py"))["grade"]
    assert grade.agent.exact and grade.observation_regret < 0.5


def test_a_perfect_counter_reaches_popgyms_optima():
    names = runpy.run_path(str(ROOT / "examples/counter.py"))
    scores = names["scores"]
    fading = names["hilo"].evaluate(names["Counter"](1, 0.99), "even", observe="card")
    assert fading.agent.std_error <= fading.simulated.std_error / 4
    for level, optimum in {"Easy": 0.52760, "Medium": 0.51610, "Hard": 0.51146}.items():
        assert scores[level, 1.0] == pytest.approx(optimum, abs=5e-6)
        assert 0.49704 < scores[level, 0.99] < scores[level, 1.0]


def run_page(page, folder, monkeypatch):
    """Runs a page's Python in order, and gives the names that it leaves."""
    monkeypatch.chdir(folder)
    names = {"__name__": "manual"}
    for block in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S):
        exec(block, names)
    return names


def classic_profits():
    """The expected profit of Low and of High on each card, off a fresh deck with ties to High."""
    high = np.array([1, 1.04, 1.1, 1.3, 1.45, 2.1, 1.8, 1.5, 2.7, 3.3, 4.2, 6.3, 13.4])
    lower = 4 * np.arange(13) / 51
    return np.array([lower * high[::-1] - 1, (1 - lower) * high - 1])


def profit_per_deck(calls):
    return 51 * classic_profits()[calls, range(13)].mean()


@pytest.mark.parametrize("page", ["README.md", "README.ja.md"])
def test_the_readmes_python(tmp_path, monkeypatch, capsys, page):
    run_page(page, tmp_path, monkeypatch)
    earned, regret = map(float, capsys.readouterr().out.split())
    assert earned == pytest.approx(profit_per_deck([1] * 7 + [0] * 6))
    assert earned + regret == pytest.approx(4.910768331877)


def test_the_python_page(tmp_path, monkeypatch):
    names = run_page("docs/python.md", tmp_path, monkeypatch)
    hilo, agent = names["hilo"], names["agent"]
    assert agent.q.shape == (2, 13, 52) and np.array_equal(hilo.load("agent.json").q, agent.q)
    assert "What the agent learned" in Path("agent.html").read_text("utf-8")
    assert "Strategies" in openpyxl.load_workbook("sheet.xlsx").sheetnames
    assert 0.96 < hilo.audit("game.toml").players.counts.rtp <= 0.97
    assert names["truth"] == pytest.approx(classic_profits())
    assert names["remembering"].best_without_memory.per_episode == pytest.approx(168 / 13 * 2)
    assert names["state"] == 5 and names["grade"].regret == pytest.approx(0, abs=1e-12)


def test_the_researchers_guide(tmp_path, monkeypatch):
    names = run_page("docs/guides/researcher.md", tmp_path, monkeypatch)
    assert names["grade"].agent.per_episode + names["grade"].regret == pytest.approx(4.910768331877)
    assert len(names["runs"]) == 10 and names["observations"].shape == (1024, 17)


def test_the_teachers_guide(tmp_path, monkeypatch):
    names = run_page("docs/guides/teacher.md", tmp_path, monkeypatch)
    assert names["result"].fault == "state-never-advances"


@pytest.mark.parametrize(
    "page", ["README.md", "docs/guides/learner.md", "docs/guides/learner.ja.md"]
)
def test_the_checker_prints_what_a_page_shows(tmp_path, page):
    text = (ROOT / page).read_text("utf-8")
    ((script, command, shown),) = re.findall(
        r"```py\n(.*?)```\s+```text\n\$ python (.*?)\n(.*?)```", text, re.S
    )
    for source, status in ((script, 1), (script.replace("q[s2].argmax", "q[s2].max"), 0)):
        (tmp_path / "train.py").write_text(source)
        line = [sys.executable, *command.split()]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == status and (done.stdout == shown or not status)


@pytest.mark.parametrize(
    ("guide", "written"),
    [
        ("learner", {"agent.json", "agent.html"}),
        ("learner.ja", {"agent.json", "agent.html"}),
        ("teacher", {"homework", "marks.xlsx", "pages"}),
        ("player", {"chart.html"}),
        ("player.ja", {"chart.html"}),
        ("designer", {"game.toml", "sheet.xlsx"}),
    ],
)
def test_a_guides_shell_commands(tmp_path, guide, written):
    text = (ROOT / f"docs/guides/{guide}.md").read_text("utf-8")
    script = "".join(re.findall(r"```sh\n(.*?)```", text, re.S))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    variables = {**os.environ, "PATH": path}
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, input=b"", check=True)
    assert {file.name for file in tmp_path.iterdir()} == written
