"""The real `otter` command, in a process of its own."""

import os
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

OTTER = Path(sys.executable).with_name("otter")
PATIENCE_SECONDS = 120
_TLS = ssl.create_default_context()  # unused on loopback, but slow to make for each client


class ServerProcess:
    """`otter serve` on a free loopback port. It starts at once; entering it waits until it answers."""

    def __init__(self, cwd, env=None, *, executable=OTTER, workers=1, flags=(), port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._opened = ExitStack()
        self._log = Path(self._opened.enter_context(tempfile.TemporaryDirectory())) / "output"
        command = [executable, "serve", "--port", str(self.port), "--workers", str(workers), *flags]
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                command, cwd=cwd, env=environment(env), stdout=log, stderr=subprocess.STDOUT, start_new_session=True
            )

    def __enter__(self):
        try:
            self.wait_until_ready()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_error):
        self.stop()

    @property
    def output(self):
        """All that it has printed so far."""
        return self._log.read_text()

    def client(self, headers=None):
        """Each request has a new connection, so that requests spread over the workers."""
        limits = httpx.Limits(max_keepalive_connections=0)
        options = {"timeout": PATIENCE_SECONDS, "limits": limits, "trust_env": False, "verify": _TLS}
        return self._opened.enter_context(httpx.Client(base_url=self.url, headers=headers, **options))

    def wait_until_ready(self):
        self.wait_for("/healthz", "ok")

    def wait_for(self, path, text, headers=None):
        http, deadline = self.client(headers), time.monotonic() + PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            # Until it has greeted, whatever answers on the port is not this server.
            with suppress(httpx.TransportError):
                if "Otter Boards" in self.output and text in http.get(path).text:
                    return
            time.sleep(0.05)
        raise RuntimeError(f"otter serve did not come to show {text!r}:\n{self.output}")

    def ask_to_stop(self):
        self._process.terminate()

    def stop(self):
        self.ask_to_stop()
        try:
            self._process.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
        self._opened.close()

    def kill(self):
        """End it and its workers with no chance to tidy up."""
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


def run_otter(*arguments, cwd, env=None, executable=OTTER):
    """Run a command that ends by itself. Its `stdout` holds both streams."""
    return subprocess.run(
        [executable, *arguments],
        cwd=cwd,
        env=environment(env),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def environment(settings=None):
    """Ours, without the developer's own settings or import path. A value of None is left out."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("OTTER_", "PYTHONPATH"))}
    inherited["OTTER_LOCAL_EMBEDDINGS"] = "false"
    return inherited | {name: str(value) for name, value in (settings or {}).items() if value is not None}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
