"""Driving one script. The sandbox stops at each call of a tool, and goes on with the dispatcher's reply."""

import time
from collections.abc import Callable
from typing import Any

import pydantic_monty as monty

from otter_platform.api import OtterError, Series, Unavailable, Waiting
from otter_plugins.scripts.declaration import (
    LARGEST_PAUSED,
    LONGEST_ARGUMENTS,
    LONGEST_PRINT,
    LONGEST_RESULT,
    TOTAL_SECONDS,
    Sandboxes,
)
from otter_plugins.scripts.report import progress
from otter_plugins.scripts.values import TooBigError, as_json

# What a script can catch when a tool refuses, by the refusal's status.
_RAISED_AS: dict[int, type[Exception]] = {400: ValueError, 403: PermissionError, 404: LookupError, 413: ValueError}
_LONGEST_MESSAGE = 2_000


class StoppedError(Exception):
    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line


class Running:
    def __init__(self, sandboxes: Sandboxes, series: Series, code: str) -> None:
        self.printed = ""
        self._pool, self._limits = sandboxes.pool, sandboxes.limits
        self._series = series
        self._code = code
        self._deadline = time.monotonic() + TOTAL_SECONDS

    def result(self) -> Any:
        """Run the script and return its result. Raises StoppedError, or Waiting if it was paused for an approval."""
        limits = monty.ResourceLimits(
            max_feed_duration_secs=self._limits.seconds,
            max_total_sleep_secs=self._limits.seconds,
            max_memory=self._limits.memory_mb * 2**20,
            max_suspensions=self._limits.calls * 4 + 100,
        )
        try:
            with self._pool.checkout(script_name="script.py", limits=limits) as session:
                step = self._start(session)
                while not isinstance(step, monty.MontyComplete):
                    step = self._answer(step)
                output = step.output
        except monty.MontyError as error:
            raise self._explained(error) from None
        except TimeoutError:
            raise Unavailable("Too many scripts are running. Try again in a moment.") from None
        try:
            return as_json(output, LONGEST_RESULT)
        except (TooBigError, TypeError) as error:
            raise StoppedError(f"its result {error}. Return only what you need") from None

    def _start(self, session: monty.MontySession) -> monty.SyncSnapshot:
        if self._series.resumed is None:
            return session.feed_start(self._code, print_callback=self._print)
        printed, _, snapshot = self._series.resumed.partition(b"\xff")  # this byte never occurs in UTF-8
        self.printed = printed.decode()
        return session.load_snapshot(snapshot, print_callback=self._print)

    def _answer(
        self, step: monty.FunctionSnapshot | monty.NameLookupSnapshot | monty.FutureSnapshot
    ) -> monty.SyncSnapshot:
        line = self._code.encode()[: step.position.start].count(b"\n") + 1
        if time.monotonic() > self._deadline:
            raise StoppedError(f"it passed its time limit of {TOTAL_SECONDS} s with its calls. Do less at once", line)
        if isinstance(step, monty.FutureSnapshot):
            raise StoppedError("it waits for something that never comes. Call tools without await", line)
        if isinstance(step, monty.NameLookupSnapshot):
            name = step.variable_name
            return step.resume(value=_standing_for(name)) if name in self._series.tools else step.resume()
        if step.is_os_function:
            return step.resume_not_handled()  # no files, environment or modules of the host's
        if self._series.calls >= self._limits.calls:
            raise StoppedError(f"it passed its limit of {self._limits.calls:,} calls. Do less at once", line)
        try:
            return step.resume(self._call(step))
        except Waiting:
            self._put_by(step, line)
            raise

    def _call(self, step: monty.FunctionSnapshot) -> monty.ExternalResult:
        name = str(step.function_name)
        if step.args and name in self._series.tools:
            return {"exception": TypeError(f'{name} takes keyword arguments only, as in show_card(card="#1")')}
        try:
            arguments = as_json(step.kwargs, LONGEST_ARGUMENTS)
        except (TooBigError, TypeError) as error:
            return {"exception": ValueError(f"{name}: an argument {error}")}
        try:
            return {"return_value": self._series.call(name, arguments)}
        except OtterError as error:
            if error.details.get("missing") == "tool":
                return {"exception": NameError(f"name '{name}' is not defined; {error.message}")}
            return {"exception": _RAISED_AS.get(error.status, RuntimeError)(f"{name}: {error.message}")}

    def _put_by(self, step: monty.FunctionSnapshot, line: int) -> None:
        snapshot = step.dump()
        if len(snapshot) > LARGEST_PAUSED:
            cause = f"it holds too much data to wait for the person. Call {step.function_name} by itself first"
            raise StoppedError(cause, line) from None
        self._series.pause(self.printed.encode() + b"\xff" + snapshot, progress(self._series, line))

    def _print(self, _stream: str, text: str) -> None:
        if len(self.printed) <= LONGEST_PRINT:
            self.printed += text[: LONGEST_PRINT + 1]
            if len(self.printed) > LONGEST_PRINT:
                self.printed = self.printed[:LONGEST_PRINT] + " […cut: return what you need, instead of printing it]"

    def _explained(self, error: monty.MontyError) -> StoppedError:
        too_slow = f"it passed its time limit of {self._limits.seconds:g} s. Look for a loop that never ends"
        if isinstance(error, monty.MontyCrashedError):
            return StoppedError(too_slow if error.timed_out else "its sandbox crashed")
        if not isinstance(error, monty.MontyRuntimeError | monty.MontySyntaxError):
            return StoppedError(str(error)[:_LONGEST_MESSAGE])
        line = next((frame.line for frame in reversed(error.traceback())), None)
        message = error.display("type-msg")
        if message.startswith("TimeoutError") and "limit exceeded" in message:
            return StoppedError(too_slow, line)
        if message.startswith("MemoryError"):
            return StoppedError(f"it passed its memory limit of {self._limits.memory_mb} MB. Keep less at once", line)
        return StoppedError(message[:_LONGEST_MESSAGE], line)


def _standing_for(name: str) -> Callable[[], None]:
    """An empty function named after a tool, for scripts that use it as a value. The sandbox keeps only the name."""

    def tool() -> None: ...

    tool.__name__ = tool.__qualname__ = name
    return tool
