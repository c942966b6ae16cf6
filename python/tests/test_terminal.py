"""The game in a real terminal."""

import os
import subprocess
import sys

import pytest

pty = pytest.importorskip("pty")
CLAIM_THE_TERMINAL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
PLAY = "from hilo_lab import _native; _native.run_command(['hilo', 'play'])"


def test_the_game_ends_when_its_terminal_closes():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-c", f"{CLAIM_THE_TERMINAL}; {PLAY}"]
    game = subprocess.Popen(command, stdin=theirs, stdout=theirs, start_new_session=True)
    try:
        shown = b""
        while b"?25l" not in shown:  # The cursor is hidden once the first screen is drawn.
            shown += os.read(ours, 4096)
        os.close(theirs)
        os.close(ours)
        assert game.wait(60) == 129
    finally:
        game.kill()
