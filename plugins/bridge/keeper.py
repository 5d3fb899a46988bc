"""Run as a program: `keeper.py WORKER_PID COMMAND...`. It ends the command, and all that it started, with the worker.

A worker that is killed outright cannot do that itself. This leads a process group, and imports nothing of ours.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress


def keep(worker: int, command: list[str]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: None)  # to outlive the rest of the group
    child = subprocess.Popen(command)
    os.close(0)
    os.close(1)
    while child.returncode is None and os.getppid() == worker:
        with suppress(subprocess.TimeoutExpired):
            child.wait(0.5)
    if child.returncode:
        with suppress(OSError):
            print(f"The bridged command {command[0]} ended with status {child.returncode}.", file=sys.stderr)
    os.killpg(os.getpid(), signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        child.wait(2)
    time.sleep(0.1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    keep(int(sys.argv[1]), sys.argv[2:])
