"""The house of docs/architecture.md: layers use only those below, and imports form no circle."""

import ast
import graphlib
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# From the ground up. Those on one floor do not use each other.
FLOORS = [
    "words",
    "messages",
    "error",
    "control language stats threads",
    "bounds memory",
    "game",
    "policy value",
    "exact learn verdict",
    "settings",
    "files",
    "grade",
    "design mdp",
    "play",
    "experiment",
    "study internal",
]


def paths(text):
    """Each path in Rust source that starts at crate or super, with its braces spread out."""
    text = re.sub(
        r"//.*|pub\(in .*?\)|\$crate::[\w:]+", "", text.split("#[cfg(test)]\nmod tests {")[0]
    )
    while group := re.search(r"((?:\w+::)+)\{([^{}]*)\}", text):
        items = ", ".join(group[1] + item.strip() for item in group[2].split(",") if item.strip())
        text = text[: group.start()] + items + text[group.end() :]
    return [path.split("::") for path in re.findall(r"\b(?:crate|super)(?:::\w+)+", text)]


def rust_imports(crate):
    """For each module, those that it uses. A parent uses the children that it exports from."""
    source = ROOT / "crates" / crate / "src"
    texts = {}
    for file in source.rglob("*.rs"):
        name = file.relative_to(source).with_suffix("").parts
        if "tests" not in name and name != ("main",):
            texts[name[:-1] if name[-1] in ("mod", "lib") else name] = file.read_text("utf-8")

    def module_of(here, path):
        whole = (*(here[:-1] if path[0] == "super" else ()), *path[1:])
        return next(whole[:end] for end in range(len(whole), -1, -1) if whole[:end] in texts)

    def uses(here, text):
        children = {(*here, name) for name in re.findall(r"\b(\w+)::", text)} & texts.keys()
        return ({module_of(here, path) for path in paths(text)} | children) - {here}

    return {here: uses(here, text) for here, text in texts.items()}


@pytest.mark.parametrize("crate", ["hilo-core", "hilo-report", "hilo-cli", "hilo-py", "hilo-wasm"])
def test_no_rust_files_import_each_other(crate):
    imports = rust_imports(crate)
    assert sum(map(len, imports.values())) > len(imports)
    graphlib.TopologicalSorter(imports).prepare()


def test_no_python_files_import_each_other():
    def imported(file):
        nodes = ast.walk(ast.parse(file.read_text("utf-8")))
        return {node.module for node in nodes if isinstance(node, ast.ImportFrom)}

    files = (ROOT / "python/hilo_lab").rglob("*.py")
    names = {file: file.relative_to(ROOT / "python").with_suffix("").parts for file in files}
    imports = {".".join(name): imported(file) for file, name in names.items()}
    assert "hilo_lab._rules" in imports["hilo_lab._agent"]
    graphlib.TopologicalSorter(imports).prepare()


def test_no_typescript_files_import_each_other():
    def imported(file):
        paths = re.findall(r'from "(\.[^"]+)"', file.read_text("utf-8"))
        return {(file.parent / path).resolve() for path in paths}

    files = (ROOT / "web/src").rglob("*.ts*")
    imports = {file.resolve().with_suffix(""): imported(file) for file in files}
    assert (ROOT / "web/src/App").resolve() in imports[(ROOT / "web/src/main").resolve()]
    graphlib.TopologicalSorter(imports).prepare()


def test_each_layer_of_the_core_uses_only_those_below():
    floor = {name: level for level, names in enumerate(FLOORS) for name in names.split()}
    for here, used in rust_imports("hilo-core").items():
        for there in used:
            assert not here or here[0] == there[0] or floor[there[0]] < floor[here[0]], (
                here,
                there,
            )
