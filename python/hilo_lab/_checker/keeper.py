"""Runs a command within limits, and then ends every process that it started.

This is a process of its own, so that it can still do so when the caller has been killed. It is run
as a plain file, which spares it the package's slow imports.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import time

import psutil

MOST_MB = 2_048
# The exit status for each limit.
LIMITS = {"time": 3, "memory": 4}
_TAG = "HILO_KEEPER"


def _end(family: set[psutil.Process], tag: str) -> None:
    # A process that has outlived its parent is known by the variable that it inherited.
    for other in psutil.process_iter(["environ"]):
        if (other.info["environ"] or {}).get(_TAG) == tag:
            family.add(other)
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    deadline = time.monotonic() + 2
    for member in family:
        with contextlib.suppress(psutil.Error):
            while member.status() != psutil.STATUS_ZOMBIE and time.monotonic() < deadline:
                time.sleep(0.005)


def _kept(command: list[str], seconds: float, caller: threading.Thread) -> int:
    folder = os.getcwd()
    process = psutil.Popen(command, stdin=subprocess.DEVNULL, env=os.environ | {_TAG: folder})
    family, deadline = set[psutil.Process]([process]), time.monotonic() + seconds
    try:
        while time.monotonic() < deadline and caller.is_alive():
            with contextlib.suppress(psutil.Error):
                family.update(process.children(recursive=True))
                if sum(it.memory_info().rss for it in family if it.is_running()) > MOST_MB << 20:
                    return LIMITS["memory"]
            with contextlib.suppress(psutil.TimeoutExpired):
                process.wait(0.05)
                return 0
        return LIMITS["time"]
    finally:
        _end(family, folder)
        if not caller.is_alive():
            os.chdir("..")
            shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    # The caller holds the other end of this pipe for as long as it lives and wants the result.
    listener = threading.Thread(target=os.read, args=(0, 1), daemon=True)
    listener.start()
    sys.exit(_kept(sys.argv[2:], float(sys.argv[1]), listener))
