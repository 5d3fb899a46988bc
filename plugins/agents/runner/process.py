"""One run of the command: started with no shell, and ended together with all that it started."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

GRACE_SECONDS = 5  # between asking it to end and killing it
KEPT_BYTES = 3_000  # of the end of its output


class Process:
    def __init__(self, command: Sequence[str], text: str, env: Mapping[str, str]) -> None:
        # A file and not a pipe, so that a command which never reads its input cannot block the runner.
        with tempfile.TemporaryFile() as given:
            given.write(text.encode(errors="replace"))
            given.seek(0)
            self._process = subprocess.Popen(
                command, stdin=given, stdout=subprocess.PIPE, env=env, bufsize=0, start_new_session=True
            )
        self._tail, self._is_cut = b"", False
        self._reader = threading.Thread(target=self._pass_output_on, daemon=True)
        self._reader.start()

    def wait(self, seconds: float) -> int | None:
        """Its exit status, or None if it is still running."""
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(seconds)
        return None

    def end(self) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, number)
            self.wait(GRACE_SECONDS)
        self._reader.join(GRACE_SECONDS)

    @property
    def output(self) -> str:
        text = self._tail.decode(errors="replace").replace("\0", "").strip()
        # A line that was cut in two is left out, because half of a token in it could not be recognised.
        return "…\n" + text.partition("\n" if "\n" in text else " ")[2] if self._is_cut else text

    def _pass_output_on(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while chunk := output.read(65_536):
                self._is_cut |= len(self._tail) + len(chunk) > KEPT_BYTES
                self._tail = (self._tail + chunk)[-KEPT_BYTES:]
                with suppress(OSError):
                    sys.stdout.buffer.write(chunk)
                    sys.stdout.buffer.flush()
