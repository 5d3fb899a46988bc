"""The real `otter agents run`, with command.py as its command."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.faults.waiting import eventually
from tests.support.process import OTTER, environment

COMMAND = [sys.executable, str(Path(__file__).with_name("command.py"))]


@contextmanager
def runner(folder, url, token, *flags):
    """Gives its process, once it waits for work. What it prints goes to the process's `log`."""
    log = folder / f"runner-{len(list(folder.glob('runner-*')))}"
    command = [OTTER, "agents", "run", "--url", url, *flags, "--", *COMMAND]
    env = environment({"OTTER_TOKEN": token, "NO_PROXY": "127.0.0.1"})
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
    process.log = log
    try:
        eventually(lambda: process.poll() is not None or "is waiting for work" in log.read_text())
        yield process
    finally:
        process.terminate()
        process.wait()
    assert "Traceback" not in log.read_text()


def starts(folder):
    path = folder / "starts.jsonl"
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def end_orphan(start):
    """The command of a runner that was killed."""
    with suppress(ProcessLookupError):
        os.killpg(start["pids"][0], signal.SIGKILL)
