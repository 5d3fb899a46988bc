"""Starts servers in their own processes, and calls them with a minimal client that adds little to the timings."""

import json
import os
import resource
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

START_SECONDS = 120


class Wire:
    """One kept-alive connection."""

    def __init__(self, port: int, headers: Mapping[str, str] | None = None) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=3_600)
        self._headers = {"Content-Type": "application/json", **(headers or {})}
        self._last_used = 0.0

    def send(self, method: str, path: str, body: object = None, **headers: str) -> bytes:
        if time.monotonic() - self._last_used > 2:
            self.close()  # the server may have closed the idle connection by now
        data = None if body is None else json.dumps(body).encode()
        self._connection.request(method, path, data, self._headers | headers)
        response = self._connection.getresponse()
        content, self._last_used = response.read(), time.monotonic()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} answered {response.status}: {content[:300]!r}")
        return content

    def json(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.send(method, path, body))

    def tool(self, name: str, **arguments: object) -> bytes:
        """Call an MCP tool, as a client of the 2026-07-28 protocol does."""
        version, prefix = "2026-07-28", "io.modelcontextprotocol"
        meta = {f"{prefix}/protocolVersion": version, f"{prefix}/clientCapabilities": {}}
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        headers = {"MCP-Protocol-Version": version, "Mcp-Method": "tools/call", "Mcp-Name": name}
        headers["Accept"] = "application/json, text/event-stream"
        content = self.send(
            "POST", "/mcp", {**body, "params": {"name": name, "arguments": arguments, "_meta": meta}}, **headers
        )
        if b'"structuredContent"' not in content:
            raise RuntimeError(f"{name} failed: {content[:300]!r}")
        return content

    def close(self) -> None:
        self._connection.close()


@dataclass(frozen=True)
class Process:
    port: int
    pid: int
    folder: Path

    @property
    def megabytes(self) -> float:
        return self._memory("VmRSS")

    @property
    def peak_megabytes(self) -> float:
        return self._memory("VmHWM")

    def forget_peak(self) -> None:
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")

    def cap_memory(self, most_bytes: int) -> None:
        resource.prlimit(self.pid, resource.RLIMIT_DATA, (most_bytes, most_bytes))

    def _memory(self, field: str) -> float:
        """Linux only."""
        return int(Path(f"/proc/{self.pid}/status").read_text().partition(f"{field}:")[2].split()[0]) * 1_024 / 1e6


@contextmanager
def started(
    command: Sequence[str], env: Mapping[str, str], ready: str, prepare: Callable[[Path], object] = Path.exists
) -> Iterator[Process]:
    """Runs `command --port N` in a new folder, with none of the developer's settings, until `ready` answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("OTTER_")}
    with tempfile.TemporaryDirectory() as name, tempfile.TemporaryFile("w+") as log:
        prepare(Path(name))
        whole = [*command, "--port", str(port)]
        server = subprocess.Popen(whole, cwd=name, env=inherited | dict(env), stdout=log, stderr=log)
        try:
            if not _answers(server, port, ready):
                log.seek(0)
                raise RuntimeError(f"{command[0]} did not start:\n{log.read()[-4_000:]}")
            yield Process(port, server.pid, Path(name))
        finally:
            server.terminate()
            server.wait()


def medians(calls: Mapping[str, Callable[[], object]], times: int) -> dict[str, float]:
    """The median time of each call, in milliseconds.

    The calls alternate in rounds of five, so that changes in the machine's load affect all of them equally.
    """
    taken: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(times // 5):
        for name, call in calls.items():
            call()  # an untimed warm-up, because this server has been idle
            for _ in range(5):
                began = time.perf_counter()
                call()
                taken[name].append(1_000 * (time.perf_counter() - began))
    return {name: median(each) for name, each in taken.items()}


def _answers(server: "subprocess.Popen[bytes]", port: int, path: str) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), closing(Wire(port)) as wire:
            return bool(wire.send("GET", path))
        time.sleep(0.1)
    return False
