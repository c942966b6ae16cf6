"""The time and the memory that marking a class takes."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

COURSE = Path(__file__).parents[1] / "course"
EXERCISES = "sarsa,q-learning,expected-sarsa"


def _hand_in(student: int) -> str:
    """The unit on SARSA, filled in. Every third student has left the discount out."""
    book = json.loads((COURSE / "en/3-sarsa-and-q-learning.ipynb").read_text("utf-8"))
    source = (COURSE / "solutions.py").read_text("utf-8")
    source = source if student % 3 else source.replace("gamma * later", "later")
    book["cells"].append({"cell_type": "code", "source": source})
    return json.dumps(book)


def _megabytes(process: psutil.Process) -> float:
    total = 0
    with contextlib.suppress(psutil.Error):
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total / 2**20


def marking() -> None:
    print(f"\n{'Marking three exercises':30}{'s':>8}{'peak MB of all processes':>28}")
    for count in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            with zipfile.ZipFile(Path(folder, "class.zip"), "w") as archive:
                for at in range(count):
                    archive.writestr(f"student{at}_{1000 + at}_{9000 + at}_hw.ipynb", _hand_in(at))
            line = f"-m hilo_lab.exercises mark class.zip --only {EXERCISES} -o marks.csv"
            command = [sys.executable, *line.split(), "--feedback", "pages"]
            started, peak = time.perf_counter(), 0.0
            process = psutil.Popen(command, cwd=folder, stderr=subprocess.DEVNULL)
            while process.poll() is None:
                peak = max(peak, _megabytes(process))
                time.sleep(0.2)
            seconds = time.perf_counter() - started
            full = Path(folder, "marks.csv").read_text("utf-8").count(",3,pass,pass,pass,")
            assert full == count * 2 // 3, f"{full} of {count} students got full marks"
        print(f"  {f'{count} students':28}{seconds:8.0f}{peak:28.0f}")
