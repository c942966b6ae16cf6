"""Runs one of this package's modules in a process of its own, with limits on time and memory."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from threading import Event

from hilo_lab import _native
from hilo_lab._checker import keeper

_SETTINGS = {
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
    "TQDM_DISABLE": "1",
    "OMP_NUM_THREADS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "1",
}


def run_module(
    module: str, arguments: list[object], scratch: Path, seconds: float, stop: Event | None = None
) -> str | None:
    """Gives the limit that stopped it, `time` or `memory`, if one did. The processes that it
    started end with it. If the caller stops it or dies, the ``scratch`` folder is removed too."""
    command = [sys.executable, keeper.__file__, seconds, sys.executable, "-m", module, *arguments]
    stop = stop or Event()
    with subprocess.Popen(
        [*map(str, command)],
        cwd=scratch,
        env=os.environ | _SETTINGS | {"HILO_LANG": _native.language()},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # Ctrl-C must reach only the caller, or it would look like the program's own crash.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        while process.poll() is None and not stop.wait(0.02):
            pass
    return next((name for name, it in keeper.LIMITS.items() if it == process.returncode), None)
