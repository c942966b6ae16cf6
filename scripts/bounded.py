"""`bounded.py SECONDS COMMAND...`: like GNU timeout, which not every system has."""

import contextlib
import os
import signal
import subprocess
import sys

seconds, *command = sys.argv[1:]
signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
process = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
try:
    sys.exit(process.wait(float(seconds)))
except subprocess.TimeoutExpired:
    sys.exit(f"{' '.join(command)} did not end within {seconds} seconds.")
finally:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
