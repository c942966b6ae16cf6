"""Whatever is bundled has its notice. `python scripts/notices.py` brings the notices up to date."""

import importlib.metadata
import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
NOTICES = (ROOT / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")


def bundled():
    tree = "cargo tree --locked --target all --edges normal --prefix none"
    crates = "-p hilo-lab -p hilo-py -p hilo-wasm"
    listed = subprocess.check_output(f"{tree} {crates}".split(), cwd=ROOT, text=True)
    yield from (it for it in re.findall(r"^(\S+) v(\S+)", listed, re.M) if "hilo" not in it[0])
    locked = json.loads((ROOT / "web/package-lock.json").read_text("utf-8"))["packages"]
    for place, package in locked.items():
        if place and not package.get("dev"):
            yield place.rpartition("node_modules/")[2], package["version"]


def test_every_bundled_package_has_a_notice():
    noticed = set()
    for part in NOTICES.split("=" * 80 + "\n")[1:]:
        names, _, text = part.partition("-" * 80)
        if text.strip():
            noticed.update(re.findall(r"^(\S+) (\S+) \(", names, re.M))
    packages = set(bundled())
    assert {"rayon", "pyo3", "preact"} <= {name for name, _ in packages}
    assert packages - noticed == set()


def test_the_wheel_holds_the_notices():
    files = {file.name: file for file in importlib.metadata.files("hilo-lab")}
    assert files["THIRD-PARTY-NOTICES.txt"].read_text("utf-8") == NOTICES
