"""The process in which a script or a notebook is checked. It writes the result as JSON."""

from __future__ import annotations

import builtins
import dataclasses
import json
import os
import re
import shutil
import sys
import types
from itertools import chain, islice
from pathlib import Path
from typing import Any

from hilo_lab._checker import averages
from hilo_lab._checker.answers import judged_function
from hilo_lab._checker.findings import (
    PLANNERS,
    WITHOUT_A_GAME,
    Fault,
    Finding,
    Passed,
    Task,
    Unsure,
)
from hilo_lab._checker.programs import judged_program
from hilo_lab._checker.result import result_of
from hilo_lab._checker.running import Run, crash, watched
from hilo_lab._checker.scope import is_users
from hilo_lab._checker.sources import IPYTHON, cells_of
from hilo_lab._checker.surroundings import arrange
from hilo_lab._text import message
from hilo_lab.exercises._stubs import FUNCTIONS, function_name

_NEIGHBOURS = (".py", ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg", ".txt", ".csv")


def _copy_neighbours(source: Path, folder: Path) -> None:
    """The script's own modules and settings, and the folders in which it may save."""
    for path in islice(chain(source.glob("*"), source.glob("[!.]*/*")), 500):
        copy = folder / path.relative_to(source)
        if path.is_dir():
            copy.mkdir(parents=True, exist_ok=True)
        elif path.suffix in _NEIGHBOURS and os.access(path, os.R_OK) and path.stat().st_size < 1e6:
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(path, copy)


def _short_range(*given: int) -> range:
    whole = range(*given)
    return whole[: averages.MOST_EPISODES] if len(whole) > 1_500 else whole


class Script:
    def __init__(self, path: Path, folder: Path, seed: int, seconds: float) -> None:
        self.cells, self.seed, self.seconds = cells_of(path), seed, seconds
        self.file, self.names, self._is_old = folder / path.name, dict[str, Any](), [False]
        _copy_neighbours(path.parent, folder)
        os.chdir(folder)
        sys.path[:1] = [str(folder), str(path.parent), str(path.parents[:2][-1])]
        sys.argv = [path.name]
        self._modules = {*sys.modules}
        arrange(folder, self._is_old)

    def _execute(self) -> None:
        """A cell that fails does not keep the later ones from running."""
        errors = []
        for name, source in self.cells.items():
            try:
                exec(compile(source, name, "exec", dont_inherit=True), self.names)
            except (Exception, SystemExit) as error:
                errors += [error] * bool(getattr(error, "code", True))
        if errors:
            raise errors[0]

    def run(self, habits: tuple[str, ...]) -> Run:
        for name in sys.modules.keys() - self._modules:
            if is_users(str(vars(sys.modules[name]).get("__file__") or "<frozen")):
                del sys.modules[name]
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        self.names, self._is_old[0] = vars(main), "step" in habits
        own = IPYTHON | {"range": _short_range if "cut" in habits else range}
        self.names.update(__file__=str(self.file), __builtins__=vars(builtins) | own)
        return watched(self._execute, self.seed, self.seconds, habits)

    def _also_defines(self, other: str, wanted: str) -> bool:
        """Whether a function, a class or a string is named after another algorithm."""
        names = re.findall(r"""(?:def |class |["'])([\w -]{5,30})""", "".join(self.cells.values()))
        other, wanted, *names = (re.sub(r"[\W_]", "", it).lower() for it in (other, wanted, *names))
        return any(other in name and (wanted not in name or wanted in other) for name in names)

    def _answer(self, exercise: str) -> Any:
        found = (self.names.get(name) for name in FUNCTIONS if FUNCTIONS[name] == exercise)
        return next((it for it in found if isinstance(it, types.FunctionType)), None)

    def judged(self, algorithm: str | None) -> Passed:
        if algorithm in WITHOUT_A_GAME:
            error = self.run(()).error
            if function := self._answer(algorithm):
                return judged_function(function, algorithm, self.seed, self.seconds)
            if isinstance(error, SyntaxError):
                raise crash(error)
            raise Unsure(message("unsure-no-function", name=function_name(algorithm)))
        try:
            passed = judged_program(self.run, Task(algorithm))
            has_more_loops = "".join(self.cells.values()).count(".step(") > 1
            if has_more_loops and passed.algorithm not in PLANNERS:
                passed.details.append(message("check-first-learner"))
            return passed
        except Finding as finding:
            if not algorithm:
                raise
            # The file may train another learner first, or may only define the one that is wanted.
            other = finding.other_algorithm
            has_other = other and self._also_defines(other, algorithm)
            is_unused = finding.details[0]["kind"] in ("unsure-own-game", "unsure-no-episodes")
            if (function := self._answer(algorithm)) and (has_other or is_unused):
                try:
                    return judged_function(function, algorithm, self.seed, self.seconds)
                except Fault as fault:
                    # It was not written as an answer, and may need a game of its own.
                    if fault.name not in (
                        "crash",
                        "wrong-parameters",
                        "no-result",
                        "wrong-episodes",
                    ):
                        raise
            if has_other:
                doubt = message("unsure-first-learner", other=other)
                raise Unsure(doubt, place=finding.place) from None
            raise


def main(path: str, algorithm: str, seed: str, seconds: str) -> None:
    outer = Path.cwd().resolve()
    (folder := outer / "program").mkdir()
    result = result_of(
        lambda: Script(Path(path), folder, int(seed), float(seconds)).judged(algorithm or None),
        algorithm or None,
    )
    (outer / "result.json").write_text(json.dumps(dataclasses.asdict(result)))
    # The program may have left threads that would keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
