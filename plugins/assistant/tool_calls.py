"""Running the tool calls of one reply of the model, and saying in plain words what each does."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, Literal

from otter_platform.api import BadInput, HostedAssistant, ModelToolCall, OtterError, PreparedCall

AT_ONCE = 8
_LONGEST_VALUE = 60
_ID = re.compile(r"[a-z]+_[a-z2-7]{13}")
_UNSAID = ("board", "limit", "cursor", "version", "idempotency_key", "code")


@dataclass
class Step:
    id: str
    text: str
    call: PreparedCall | None = None
    state: Literal["running", "done", "failed", "waiting", "skipped"] = "running"
    result: str = "The turn ended before this call gave a result."  # for the model
    problem: str | None = None
    approval: str | None = None
    card: dict[str, Any] | None = None

    def fail(self, error: OtterError) -> None:
        self.state, self.problem, self.result = "failed", error.message, json.dumps(error.as_json(), ensure_ascii=False)

    def shown(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("id", "text", "state", "problem", "approval", "card")}


def step_for(assistant: HostedAssistant, asked: ModelToolCall) -> Step:
    step = Step(asked.id, _spoken(asked.name[:64]))
    try:
        step.call = assistant.prepare(asked.name, _arguments(asked))
    except OtterError as error:
        step.fail(error)
    else:
        step.text = _in_words(step.call)
    return step


def run_steps(assistant: HostedAssistant, steps: Sequence[Step], check: Callable[[], None]) -> Iterator[Step]:
    """Yield each step as it ends. `check` raises to end the turn.

    Outside calls all start at once. A write waits for the reads before it, and a read for the writes before it.
    """
    pool, running = ThreadPoolExecutor(AT_ONCE), dict[Future[None], Step]()

    def finished(*, outside_too: bool) -> Iterator[Step]:
        while awaited := [each for each, step in running.items() if outside_too or not _is_outside(step)]:
            for future in wait(awaited, timeout=0.1).done:
                future.result()
                yield running.pop(future)
            check()

    try:
        for step in sorted(steps, key=lambda each: not _is_outside(each)):
            if step.call and (step.call.is_outside or step.call.only_reads):
                running[pool.submit(_run, assistant, step)] = step
            elif step.call:
                yield from finished(outside_too=False)
                check()
                _run(assistant, step)
                yield step
        yield from finished(outside_too=True)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _is_outside(step: Step) -> bool:
    return bool(step.call and step.call.is_outside)


def _run(assistant: HostedAssistant, step: Step) -> None:
    assert step.call
    try:
        reply = assistant.call(step.call)
    except OtterError as error:
        step.fail(error)
        return
    step.result, step.approval, step.state = reply.text, reply.approval, "waiting" if reply.approval else "done"
    if not step.call.is_outside and {"id", "number", "title", "list"} <= reply.content.keys():
        step.card = {name: reply.content[name] for name in ("id", "number", "title")}


def _arguments(asked: ModelToolCall) -> dict[str, Any]:
    try:
        arguments = json.loads(asked.arguments.strip() or "{}")
    except (ValueError, RecursionError):
        arguments = None
    if not isinstance(arguments, dict):
        raise BadInput("The arguments are not a JSON object, so the call was not made. They may have been cut off.")
    return arguments


def _in_words(call: PreparedCall) -> str:
    """Such as: Move card: card #12, list Done."""
    said = [
        f"{_spoken(name).lower().removesuffix(' name') if name != 'q' else 'filter'} {words}"
        for name, value in call.arguments.items()
        if name not in _UNSAID and (words := _value_in_words(value))
    ]
    return _spoken(call.name) + (f": {', '.join(said[:5])}" if said else "")


def _spoken(name: str) -> str:
    return name.replace("__", " · ").replace("_", " ").capitalize()


def _value_in_words(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_value_in_words, value[:3]))) + (", …" if len(value) > 3 else "")
    if isinstance(value, dict):
        return _value_in_words(value.get("title"))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = " ".join(value.split())
    return "" if not text or _ID.fullmatch(text) else f"“{text[:_LONGEST_VALUE]}{'…' * (len(text) > _LONGEST_VALUE)}”"
