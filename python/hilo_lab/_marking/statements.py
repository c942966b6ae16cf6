"""Splits a file into statements, and finds those that a name needs."""

from __future__ import annotations
import __future__

import ast
import dis
import re
from collections.abc import Iterator
from types import CodeType

from hilo_lab._checker.findings import Fault, Place
from hilo_lab._checker.running import crash
from hilo_lab.exercises._stubs import FUNCTIONS

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_BEGINS_A_BLOCK = re.compile(r"(?!else\b|elif\b|except\b|finally\b)[^\s#)\]}]")
MOST_SYNTAX_ERRORS = 100


def _outside_functions(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from _outside_functions(child)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)


def _root(node: ast.AST) -> str:
    """The variable at the start of something like ``table[0].append``."""
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", "")


class Statement:
    def __init__(self, node: ast.stmt, file: str) -> None:
        self.node, self.place = node, Place(file, node.lineno)
        # An annotation is not worked out, and so needs nothing.
        lazy = __future__.annotations.compiler_flag
        self.code = compile(ast.Module([node], []), file, "exec", lazy, dont_inherit=True)
        steps, nodes = [*_instructions(self.code)], [*_outside_functions(node)]
        self.reads = {it.argval for it in steps if it.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
        # The names that it binds when it runs, and those that its functions bind when called.
        self.binds = {it.argval for it in dis.Bytecode(self.code) if it.opname == "STORE_NAME"}
        self.sets = {it.argval for it in steps if it.opname == "STORE_GLOBAL"}
        self.functions = {it.name: it for it in nodes if isinstance(it, DEFINITIONS)}
        aliases = [it for it in nodes if isinstance(it, ast.alias)]
        self.imports = {it.asname or it.name.partition(".")[0] for it in aliases}
        parts = (it for it in nodes if isinstance(it, ast.Attribute | ast.Subscript))
        self.changes = {_root(it) for it in parts if isinstance(it.ctx, ast.Store)}
        calls = (it.value for it in nodes if isinstance(it, ast.Expr))
        methods = (it.func for it in calls if isinstance(it, ast.Call))
        self.calls_on = {_root(it) for it in methods if isinstance(it, ast.Attribute)}


def _apart(nodes: list[ast.stmt]) -> Iterator[ast.stmt]:
    """One name of an import may fail without the others."""
    for node in nodes:
        if isinstance(node, ast.If) and "__name__ ==" in ast.unparse(node.test):
            yield from _apart(node.body)
        elif isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([it]), node) for it in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            alone = (ast.ImportFrom(node.module, [it], 0) for it in node.names)
            yield from (ast.copy_location(it, node) for it in alone)
        elif isinstance(node, ast.ImportFrom):
            yield from _apart([ast.copy_location(ast.Import(node.names), node)])
        else:
            yield node


class Statements:
    def __init__(self, cells: dict[str, str]) -> None:
        self.all: list[Statement] = []
        # Each part that is not valid Python, with its text.
        self.broken: list[tuple[Fault, str]] = []
        for file, source in cells.items():
            for node in _apart(self._parsed(source, file)):
                try:
                    self.all.append(Statement(node, file))
                except SyntaxError as error:
                    self.broken.append((crash(error), ast.unparse(node)))
        # A statement that calls an answer, itself or through other functions, is an experiment.
        self._learners, count = {*FUNCTIONS}, 0
        while count < (count := len(self._learners)):
            for it in self.all:
                self._learners.update(it.functions if it.reads & self._learners else [])

    def _parsed(self, source: str, file: str) -> list[ast.stmt]:
        """It leaves out each outermost block that has a syntax error."""
        lines = source.replace("\0", "").split("\n")
        for _ in range(MOST_SYNTAX_ERRORS):
            try:
                return ast.parse("\n".join(lines), file).body
            except SyntaxError as error:
                starts = [at for at, line in enumerate(lines) if _BEGINS_A_BLOCK.match(line)]
                # A missing body shows only at the statement that follows it.
                at = (error.lineno or 1) - 1 - error.msg.startswith("expected an indented")
                start = max((it for it in starts if it <= at), default=0)
                end = next((it for it in starts if it > at), len(lines))
                self.broken.append((crash(error), "\n".join(lines[start:end])))
                lines[start:end] = [""] * (end - start)
        return []

    def _makers(self, name: str) -> list[Statement]:
        """The statements that give a name its value. An experiment counts only if no other does."""
        defining = [it for it in self.all if name in it.functions or name in it.imports]
        setters = {function for it in self.all if name in it.sets for function in it.functions}
        binding = [it for it in self.all if name in it.binds or it.reads & setters]
        quick = [it for it in binding if not it.reads & self._learners]
        simple = [it for it in quick if not hasattr(it.node, "body")]
        makers = defining or simple or quick or binding
        is_module = any(name in it.imports for it in makers)
        changing = [
            it
            for it in self.all
            if name in it.changes or (name in it.calls_on and not is_module)
            if makers and not it.reads & self._learners
        ]
        return [it for it in self.all if it in makers or it in changing]

    def imported(self) -> Iterator[str]:
        """The full name of each thing that is imported anywhere, or taken from hilo-lab."""
        for node in (node for it in self.all for node in ast.walk(it.node)):
            if isinstance(node, ast.Import):
                yield from (it.name for it in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (str(node.module), *(f"{node.module}.{it.name}" for it in node.names))
            elif isinstance(node, ast.Attribute) and _root(node) in ("hilo", "hilo_lab"):
                yield from [f"hilo_lab.{node.attr}"] * (not node.attr.startswith("__"))

    def binds(self, name: str) -> bool:
        return any(name in it.binds or name in it.sets for it in self.all)

    def needed(self, first: Statement | str, until: Statement | None = None) -> list[Statement]:
        """What must run to make a statement's names or one name, in the file's order. A name has
        the value that it has after ``until``, or else at the end."""
        order = {it: at for at, it in enumerate(self.all)}
        last = order[until] if until else len(order)
        found = {it for it in self.all if "*" in it.imports}
        waiting, seen = [first] if isinstance(first, str) else [*first.reads], set[str]()
        if isinstance(first, Statement):
            found.add(first)
            seen |= first.binds
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen.add(name)
                makers = self._makers(name)
                for it in [it for it in makers if order[it] <= last] or makers:
                    found.add(it)
                    waiting += it.reads
        return sorted(found, key=order.__getitem__)
