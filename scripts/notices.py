"""Writes THIRD-PARTY-NOTICES.txt from the lock files, once `npm ci --prefix web` has run."""

import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parents[1]
# The crates that become the command, the Python package and the lab.
SHIPPED = {"hilo-lab", "hilo-py", "hilo-wasm"}
NOTICE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
HEAD = """hilo-lab is offered under the MIT licence or the Apache License 2.0, as you choose.

The command, the Python package and the lab hold code from the packages below, though none of the
three holds all of them. Each notice stands once, after the packages that it belongs to. Where a
package offers a choice of licences and the MIT licence is one, only that is shown. The Rust
standard library is also built in, under the MIT licence, copyright The Rust Project Contributors.
"""

# A name with its version, its licence, its authors and its folder.
Package = tuple[str, str, list[str], Path]


def crates() -> Iterator[Package]:
    """Those that are linked on any system. Build scripts and tests ship nothing."""
    command = ["cargo", "metadata", "--locked", "--format-version=1"]
    metadata = json.loads(subprocess.check_output(command, cwd=ROOT))
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    found = [key for key, package in packages.items() if package["name"] in SHIPPED]
    for key in found:
        for need in needs[key]:
            if need["pkg"] not in found and any(it["kind"] is None for it in need["dep_kinds"]):
                found.append(need["pkg"])
    for it in (packages[key] for key in found if packages[key]["source"]):
        folder = Path(it["manifest_path"]).parent
        yield f"{it['name']} {it['version']}", it["license"], it["authors"], folder


def npm_packages() -> Iterator[Package]:
    locked = json.loads((ROOT / "web/package-lock.json").read_text("utf-8"))["packages"]
    for place, it in locked.items():
        if place and not it.get("dev"):
            name = f"{place.rpartition('node_modules/')[2]} {it['version']}"
            yield name, it["license"], [], ROOT / "web" / place


def notices(name: str, licence: str, authors: list[str], folder: Path) -> list[str]:
    files = sorted(it for it in folder.iterdir() if it.is_file() and NOTICE_FILE.match(it.name))
    offers_mit = "AND" not in licence and "MIT" in re.split(r" OR |/", licence)
    if offers_mit and any("MIT" in file.name.upper() for file in files):
        files = [
            file for file in files if not re.search("APACHE|ZLIB|UNLICENSE", file.name.upper())
        ]
    if files:
        return [file.read_text("utf-8") for file in files]
    if not offers_mit:
        raise SystemExit(f"{name} ships no notice, and its licence is {licence}.")
    # It names the MIT licence without shipping the text.
    holders = ", ".join(re.sub(" *<.*>", "", it) for it in authors) or f"the authors of {name}"
    terms = (ROOT / "LICENSE-MIT").read_text("utf-8")
    return [re.sub("Copyright .*", lambda _: f"Copyright (c) {holders}", terms, count=1)]


def main() -> None:
    owners: dict[str, list[str]] = defaultdict(list)
    layouts: dict[str, str] = {}
    for package in sorted([*crates(), *npm_packages()]):
        for text in notices(*package):
            words = " ".join(text.split())
            layouts.setdefault(words, re.sub(r"[ \t]+\n", "\n", text).strip("\n"))
            owners[words].append(f"{package[0]} ({package[1]})")
    parts = [HEAD]
    for words, names in owners.items():
        parts.append("\n".join(["=" * 80, *names, "-" * 80, layouts[words], ""]))
    (ROOT / "THIRD-PARTY-NOTICES.txt").write_text("\n".join(parts), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
