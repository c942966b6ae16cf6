"""The lab trains, reloads, saves and plays in Chromium, Firefox and WebKit."""

import hashlib
import os
import queue
import signal
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

import pytest
from lab import FILE


@pytest.fixture
def site():
    """Serves the lab with smoke.js in it. Gives its address, and a queue for the result."""
    script = b"<script>" + Path(__file__).with_name("smoke.js").read_bytes() + b"</script>"
    page, results = FILE.read_bytes().replace(b"<title>", script + b"<title>", 1), queue.Queue()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/result/"):
                results.put(unquote(self.path.removeprefix("/result/")))
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page if self.path == "/" else b"")

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/#episodes=500", results
        server.shutdown()


@pytest.fixture
def digest(hilo, tmp_path):
    hilo("train --episodes 500 -o agent.json")
    return hashlib.sha256((tmp_path / "agent.json").read_bytes()).hexdigest()


def test_chromium(browser, site, digest):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site[0])
        page.wait_for_url("**/result/*", timeout=120_000)
    assert site[1].get_nowait() == digest


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_another_browser(site, digest, tmp_path, name):
    if name == "firefox":
        # Offline, Firefox still reaches this machine's own server.
        command = ["firefox-esr", "--headless", "--offline", "--profile", tmp_path]
    else:
        command = ["xvfb-run", "-a", max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))]
    # WebKit gives the locale C as the language, which is not a valid tag.
    environment = os.environ | {"HOME": str(tmp_path), "LC_ALL": "C", "LANG": "C"}
    with subprocess.Popen([*command, site[0]], env=environment, start_new_session=True) as process:
        try:
            assert site[1].get(timeout=150) == digest
        finally:
            os.killpg(process.pid, signal.SIGKILL)
