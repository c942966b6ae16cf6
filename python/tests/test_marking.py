"""A class is marked as a course site hands it over, and nothing is lost or left behind."""

import csv
import inspect
import io
import json
import os
import re
import runpy
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import answers
import openpyxl
import psutil
import pytest

from hilo_lab._marking import likeness
from hilo_lab._marking.files import files_in
from hilo_lab._marking.students import students_of
from hilo_lab.exercises import EXERCISES, stub

COURSE = Path(__file__).parents[2] / "course"
SOLUTIONS = runpy.run_path(str(COURSE / "solutions.py"))
NUMPY = "import numpy as np\n"
HELPER = """def choose(row, epsilon, rng):
    return rng.integers(len(row)) if rng.random() < epsilon else np.argmax(row)
"""
SARSA = """def sarsa(env, q, episodes, alpha, gamma, epsilon, rng):
    for _ in range(episodes):
        (s, _), done = env.reset(), False
        a = choose(q[s], epsilon, rng)
        while not done:
            s2, r, done, _, _ = env.step(a)
            a2 = choose(q[s2], epsilon, rng)
            q[s, a] += alpha * (r + gamma * q[s2, a2] * (not done) - q[s, a])
            s, a = s2, a2
    return q
"""
RIGHT, PLANNER = (
    NUMPY + HELPER + SARSA,
    NUMPY + answers.source("value-iteration", EXERCISES["value-iteration"], "", ""),
)
WRONG = RIGHT.replace("gamma * q", "q")
SLOW = "while True:\n    q = sarsa(env, q, 10**6, 0.1, 1, 0.1, rng)"
MAGIC = """if True:
    %time x = 1
    !pip install seaborn
files = !ls
!pip install numpy \\
    pandas
text = ("%d"
    % 3)
"""
COLAB = """!pip install hilo-lab
# Commented out IPython magic to ensure Python compatibility.
# %%time
""" + re.sub("(?m)^(?=.)", "# ", RIGHT)


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


VENV = {"env/pyvenv.cfg": "", **{f"env/lib/{at}.py": WRONG for at in range(618)}}
# Each student's files, and the mark for SARSA. Only two have an answer to value iteration too.
CLASS = {
    "colab": ({"hw.py": COLAB}, "pass"),
    "magic": ({"hw.ipynb": notebook(MAGIC + RIGHT)}, "pass"),
    "slow": ({"hw.ipynb": notebook(RIGHT, "env = q = rng = None", *[SLOW] * 12)}, "pass"),
    "plots": ({"hw.py": "import seaborn_or_so as sns, numpy as np\n" + HELPER + SARSA}, "pass"),
    "helped": ({"hw.py": "from util import choose\n" + SARSA, "util-1.py": NUMPY + HELPER}, "pass"),
    "rebound": ({"hw.py": RIGHT + "sarsa = sarsa(env, q, 9, 0.1, 1, 0.1, rng)"}, "pass"),
    "renamed": ({"hw.ipynb": notebook(RIGHT, "def choose(state): return 0")}, "pass"),
    "山田": (
        {"課題.py": f'TITLE = "行動価値の表"  # 学習した結果です\n{RIGHT}'.encode("cp932")},
        "pass",
    ),
    "twice": ({"hw.py": WRONG + SARSA}, "pass"),
    "typo": ({"hw.py": "print('begun'\nx = 1\n" + RIGHT}, "pass"),
    "two": ({"unit-1.ipynb": notebook(PLANNER), "unit-3.ipynb": notebook(RIGHT)}, "pass"),
    "again": ({"hw.py": RIGHT, "hw(1).py": WRONG}, "no-discount"),
    "packed": ({"hw.zip": zipped({"hw/code.zip": zipped({"hw.py": RIGHT}), **VENV})}, "pass"),
    "drive": ({"Untitled": notebook(RIGHT)}, "pass"),
    "blank": ({"hw.py": RIGHT, "hw(1).py": stub("sarsa")}, "pass"),
    "whole": (
        {"hw.py": WRONG, "solutions.py": (COURSE / "solutions.py").read_text()},
        "no-discount",
    ),
    "spoilt": ({"hw.py": RIGHT + HELPER.replace("argmax", "argmin")}, "takes-the-lowest"),
    "capitals": ({"hw.py": RIGHT.replace("sarsa", "SARSA")}, "missing"),
    "mailed": ({"hw.py.txt": RIGHT}, "pass"),
    "essay": ({"hw.pdf": "%PDF"}, "missing"),
    "damaged": ({"hw.zip": "PK"}, "unreadable"),
    "bomb": ({"hw.zip": zipped({"hw.py": b" " * (65 << 20)})}, "unreadable"),
    "compiled": (
        {"hw.py": RIGHT.replace("def s", "from jit_or_so import jit\n@jit\ndef s")},
        "unsure",
    ),
    "japanese": (
        {
            "hw.py": "import hilo_lab\nJA = hilo_lab.set_language('ja')\n"
            + WRONG.replace("return q", "return [q, JA][0]")
        },
        "no-discount",
    ),
}
LAYOUTS = {
    "canvas": "{name}{late}_{id}_{upload}_{file}",
    "moodle": "{name}_{id}_assignsubmission_file_/{file}",
    "classroom": "Homework 3/{name} - {file}",
}


def command(*arguments):
    return [sys.executable, "-m", "hilo_lab.exercises", *map(str, arguments)]


def mark(*arguments, **environment):
    done = subprocess.run(
        command("mark", *arguments), capture_output=True, env=os.environ | environment
    )
    return done.returncode, done.stdout, done.stderr.decode(errors="replace")


def rows_of(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return {row["student"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_gets_the_right_mark(layout, tmp_path):
    files = {}
    for id, (name, (own, _)) in enumerate(CLASS.items(), 4100):
        for file, content in own.items():
            late, upload = "_LATE" * (id % 2), 900_000 + len(files)
            files[LAYOUTS[layout].format(name=name, late=late, id=id, upload=upload, file=file)] = (
                content
            )
    written(tmp_path, {"class.zip": zipped(files)})
    place = written(tmp_path / "class", files) if layout == "moodle" else tmp_path / "class.zip"
    # This is the encoding in which Japanese Windows writes redirected text.
    status, table, said = mark(
        place, "--only", "sarsa,value-iteration", "--lang", "en", PYTHONIOENCODING="cp932"
    )
    rows = rows_of(table)
    assert status == 0 and {it: rows[it]["sarsa"] for it in rows} == {
        it: CLASS[it][1] for it in CLASS
    }
    assert [it for it in rows if rows[it]["value-iteration"] == "pass"] == ["two", "whole"]
    assert "hw.py, line 14" in rows["twice"]["messages"]
    assert "The discount is missing" in rows["japanese"]["messages"]
    assert "SARSA" in rows["capitals"]["messages"] and "Message {" not in said
    assert "jit_or_so" in rows["compiled"]["messages"]
    for reason, file in [
        ("newer", "hw.py"),
        ("neither", "hw.pdf"),
        ("virtual", "env"),
        ("64 MB", "hw.py"),
    ]:
        assert re.search(rf"{reason}.*\n(    .*\n)*?    .*{file}\n", said), said
    assert re.search(r"most common.*\n +3  no-discount \(sarsa\)\n(.*\n){3}$", said), said


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (
            ["a.py", "a.ipynb", "b (1).py", "c/x.py", "c/y/z.py", "d.pdf"],
            ["a (a.ipynb)", "a (a.py)", "b (1)", "c"],
        ),
        (["alice/one.py"], ["alice"]),
        (["hw/alice/one.py", "hw/bob/one.py", "notes.pdf"], ["alice", "bob"]),
        (["hw - Ann Lee.py", "hw - Bo.py", "hw - Bo(1).py"], ["Ann Lee", "Bo"]),
        (["Ann - hw.py", "Bo - hw.py", "hw - Cy.py", "Ann - last.py"], ["Ann", "Bo", "Cy"]),
        (
            ["Ann - x.py", "Bo - x.py", "Cy - x.py", "y - Di.py", "y - Ed.py", "y - Flo.py"],
            ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"],
        ),
        (["hw_2026_1015_ann.py", "hw_2026_1015_bo.py"], ["hw_2026_1015_ann", "hw_2026_1015_bo"]),
        (["lee_11_901_hw.py", "lee_12_902_hw.py"], ["lee (11)", "lee (12)"]),
        (
            ["A B_1_assignsubmission_file_x.py", "A B_1_assignsubmission_onlinetext_/t.html"],
            ["A B"],
        ),
    ],
)
def test_students_are_told_apart(names, students, tmp_path):
    files = files_in(written(tmp_path, dict.fromkeys(names, RIGHT)))
    assert [it.name for it in students_of(files, False)[0]] == students


def test_a_zip_from_japanese_windows_is_read_and_one_nested_too_deeply_is_not(tmp_path):
    name = "課題.py".encode("cp932")
    old = zipped({"x" * len(name): RIGHT}).replace(b"x" * len(name), name)
    deep = zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"hw.py": RIGHT})})})})
    found = files_in(written(tmp_path, {"a.zip": old, "b.zip": deep}))
    assert [(str(it.path), it.reason) for it in found] == [
        ("a.zip/課題.py", None),
        ("b.zip/2.zip/3.zip/4.zip", "too-deep"),
    ]


def test_flags_change_no_mark_and_stay_off_the_pages(tmp_path):
    solution = "".join(inspect.getsource(SOLUTIONS[it]) for it in ("epsilon_greedy", "sarsa"))
    files = {
        "ann.py": RIGHT,
        "bo.py": re.sub(r"\bs2\b", "after", RIGHT).replace("rng):", "rng):  # mine"),
        "cy.py": NUMPY + solution.replace("following", "s2"),
        "di.py": "from ann import sarsa",
        "=<b>ed.py": "from hilo_lab._checker import rules\n"
        + RIGHT.replace("s, a = s2, a2", "s = s2; a = a2"),
        "flo.py": WRONG,
    }
    place, book, pages = written(tmp_path, files), tmp_path / "marks.xlsx", tmp_path / "pages"
    for language in ("en", "ja", "en"):
        status, _, said = mark(
            place, "--only", "sarsa", "-o", book, "--feedback", pages, "--lang", language
        )
        assert status == 0, said
    assert [*openpyxl.load_workbook(book).active.values] == [
        ("student", "passed", "sarsa", "flags", "file"),
        ("=<b>ed", 1, "pass", "imports hilo-lab's internals", "=<b>ed.py"),
        ("ann", 1, "pass", "sarsa: same as bo, di", "ann.py"),
        ("bo", 1, "pass", "sarsa: same as ann, di", "bo.py"),
        ("cy", 1, "pass", "sarsa: same as solutions.py", "cy.py"),
        ("di", 1, "pass", "sarsa: same as ann, bo\nimports ann.py", "di.py"),
        ("flo", 0, "no-discount", None, "flo.py"),
    ]
    assert openpyxl.load_workbook(book).active["A2"].data_type == "s"
    assert openpyxl.load_workbook(tmp_path / "marks.2.xlsx").active["C2"].value == "合格"
    assert "=&lt;b&gt;ed" in (pages / "=_b_ed.html").read_text("utf-8")
    assert "The discount is missing" in (pages / "flo.html").read_text("utf-8")
    assert not re.search(r"\b(ann|same as)\b", (pages / "bo.html").read_text("utf-8"))


def test_the_stored_fingerprints_are_those_of_the_solutions(monkeypatch):
    monkeypatch.setattr("builtins._", "an interpreter's last result", raising=False)
    fresh = runpy.run_path(str(COURSE / "build.py"))["fingerprints"]()
    assert likeness.SOLUTIONS.read_text() == fresh, "Run python course/build.py."


def test_one_answer_costs_no_other_its_mark_and_edited_marks_are_kept(tmp_path):
    def with_sarsa(body):
        return f"import os\ndef sarsa(*_):\n    {body}\n{PLANNER}"

    files = {
        "=wrong.py": (WRONG, "no-discount", "missing"),
        "group/book.ipynb": (notebook("np.argmax?\n1 / 0", "def (", RIGHT), "pass", "syntax-error"),
        "broken.ipynb": ("{", "unreadable", "unreadable"),
        "empty.py": ("", "missing", "missing"),
        "dies.py": (with_sarsa("os._exit(1)"), "crash", "pass"),
        "grows.py": (with_sarsa("return b'x' * (3 << 30), 9**9**9"), "memory", "pass"),
        "hangs.py": (with_sarsa("return 9**9**9"), "timeout", "unsure"),
        "exercises.py": (None, "not-written", "not-written"),
    }
    written(tmp_path, {name: text for name, (text, *_) in files.items() if text is not None})
    assert [subprocess.run(command("new", tmp_path)).returncode for _ in range(2)] == [0, 2]
    for mistaken in (
        [tmp_path, "-o", tmp_path / "empty.py"],
        [tmp_path / "no.zip"],
        [tmp_path, "-o", "marks.xls"],
    ):
        assert mark(*mistaken)[0] == 2
    marks, edited = tmp_path / "marks.csv", "bonus;file;passed\n1;ann.py;3\n"
    marks.write_text(edited)
    status, _, said = mark(
        tmp_path, "-o", marks, "--timeout", 25, "--only", "sarsa,value-iteration"
    )
    assert status == 0 and "no sandbox" in said
    found = {
        it["file"]: [it["sarsa"], it["value-iteration"]]
        for it in rows_of(marks.read_bytes()).values()
    }
    assert found == {name.replace("=", "'="): rest for name, (_, *rest) in files.items()}
    assert (tmp_path / "marks.1.csv").read_text() == edited


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_stopping_keeps_the_finished_rows_and_leaves_no_process(how, tmp_path):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    stuck = f"""import os, subprocess
def sarsa(*_):
    orphan = subprocess.getoutput("setsid sleep 999 >/dev/null 2>&1 & echo $!")
    with open({str(pids)!r}, "a") as file:
        print(os.getpid(), orphan, file=file)
    return 9**9**9"""
    place = written(
        tmp_path / "class", {"ann.py": RIGHT, **{f"s{at}.py": stuck for at in range(2)}}
    )
    scratch.mkdir()
    process = subprocess.Popen(
        command("mark", place, "--only", "sarsa", "-o", tmp_path / "marks.csv"),
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(scratch)},
        start_new_session=True,
        # On one core the students are marked in turn.
        preexec_fn=lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))}),
    )
    while not (pids.exists() and pids.read_text()):
        assert process.poll() is None
        time.sleep(0.05)
    os.killpg(process.pid, how)
    said = process.communicate()[1].decode()
    while any(scratch.iterdir()):
        time.sleep(0.05)
    for pid in map(int, pids.read_text().split()):
        assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    if how == signal.SIGINT:
        assert process.returncode == 130 and "1 of 3" in said and "Traceback" not in said
        assert {
            it: row["sarsa"] for it, row in rows_of((tmp_path / "marks.csv").read_bytes()).items()
        } == {"ann": "pass"}


def test_the_courses_notebooks_with_their_solutions_get_full_marks(tmp_path):
    source = (COURSE / "solutions.py").read_text()
    for path in COURSE.glob("[ej][na]/*.ipynb"):
        book = json.loads(path.read_text("utf-8"))
        for cell in (it for it in book["cells"] if "stub" in it["metadata"]["tags"]):
            name = re.match(r"def (\w+)", cell["source"][0])[1]
            helpers = re.sub(
                r"(?ms)^def (\w+).*?(?=^def |\Z)",
                lambda it: it[0] * (it[1].replace("_", "-") not in EXERCISES),
                source,
            )
            cell["source"] = helpers + "\n" + inspect.getsource(SOLUTIONS[name])
        written(tmp_path, {f"{path.parent.name}-student/{path.name}": json.dumps(book)})
    status, table, said = mark(tmp_path)
    assert status == 0
    assert [(row["passed"], row["messages"]) for row in rows_of(table).values()] == [
        (str(len(EXERCISES)), "")
    ] * 2, said
