"""The ``hilo`` command, as the wheel installs it."""

import signal
import sys

from hilo_lab import _native


def main() -> None:
    # The command deals with Ctrl-C itself.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(sys.argv))
