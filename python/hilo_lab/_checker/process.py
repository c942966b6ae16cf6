"""Runs one of this package's modules in a process of its own, with limits on time and memory."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Literal

import psutil

from hilo_lab import _native

MOST_MB = 2_048


def run_module(
    module: str, arguments: list[object], folder: Path, seconds: float
) -> Literal["time", "memory"] | None:
    """Gives the limit that stopped it, if any did. The processes that it started end with it."""
    quiet = {
        "MPLBACKEND": "Agg",
        "SDL_VIDEODRIVER": "dummy",
        "TQDM_DISABLE": "1",
        "OMP_NUM_THREADS": "1",
    }
    settings = {
        "HILO_LANG": _native.language(),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    nowhere: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    command = [sys.executable, "-m", module, *map(str, arguments)]
    process = psutil.Popen(command, cwd=folder, env=os.environ | quiet | settings, **nowhere)
    family, deadline = set[psutil.Process]([process]), time.monotonic() + seconds
    try:
        while time.monotonic() < deadline:
            with contextlib.suppress(psutil.Error):
                family.update(process.children(recursive=True))
                if sum(it.memory_info().rss for it in family if it.is_running()) > MOST_MB << 20:
                    return "memory"
            with contextlib.suppress(psutil.TimeoutExpired):
                process.wait(0.05)
                return None
        return "time"
    finally:
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill()
        process.wait()
