"""One turn: ask the model, run the tools that it calls, and repeat until it answers or meets a limit."""

import json
import time
from collections.abc import Callable
from contextlib import closing
from typing import Any

from sqlalchemy import select, update

from otter_platform.api import HostedAssistant, OtterError, StreamedReply, Work
from otter_plugins.assistant.model import Chat, Turn
from otter_plugins.assistant.tool_calls import Step, run_steps, step_for

STOP_CHECK_SECONDS = 0.25
_CHARACTERS_IN_A_TOKEN = 4


class _EndedEarly(Exception):
    """Its message tells the person why."""


class RunningTurn:
    def __init__(
        self, work: Work, chat: Chat, assistant: HostedAssistant, turn: Turn, send: Callable[[str, Any], None]
    ) -> None:
        self.steps: list[Step] = []
        self.note: str | None = None
        self._work, self._chat, self._assistant, self._send = work, chat, assistant, send
        self._is_this = (Turn.conversation_id == turn.conversation_id) & (Turn.number == turn.number) & ~Turn.erased
        self._exchange: list[dict[str, Any]] = []
        self._texts: list[str] = []
        self._sent = ""
        self._tokens = 0
        self._checked_at = time.monotonic()
        self._deadline = self._checked_at + chat.settings.assistant_seconds

    @property
    def reply(self) -> str:
        return _storable(self._chat.without_secrets("\n\n".join(filter(None, self._texts))))

    def run(self, messages: list[dict[str, Any]]) -> None:
        """Raises only if the model fails before the turn has done anything."""
        try:
            self._converse(messages)
        except _EndedEarly as reason:
            self.note = str(reason)
        except OtterError as error:
            self.note = error.message
            if not (self.steps or self.reply):
                raise
        finally:
            self._save(runs_until=None, note=self.note)

    def _converse(self, messages: list[dict[str, Any]]) -> None:
        limits = self._chat.settings
        tools = [{"type": "function", "function": each} for each in self._assistant.tools()]
        for _ in range(limits.assistant_steps):
            reply = self._ask([*messages, *self._exchange], tools)
            if len(self.steps) + len(reply.calls) > limits.assistant_tool_calls:
                raise _limit(f"{limits.assistant_tool_calls} tool calls")
            self._exchange.append(reply.as_message())
            if not reply.calls:
                if reply.cut_off or not reply.text:
                    raise _EndedEarly("The answer was cut off." if reply.text else "The model gave no answer.")
                return
            self._use_tools(reply)
            self._save()
            if self._tokens >= limits.assistant_tokens:
                raise _limit(f"{limits.assistant_tokens:,} tokens")
        raise _limit(f"{limits.assistant_steps} steps")

    def _ask(self, messages: list[dict[str, Any]], tools: list[dict[str, Any]]) -> StreamedReply:
        self._check()
        self._texts.append("")
        reply = StreamedReply()
        growing = self._chat.stream_chat(messages, tools, max_tokens=self._chat.settings.assistant_reply_tokens)
        with closing(growing):
            for reply in growing:
                self._texts[-1] = reply.text
                self._send_text()
                self._check()
        self._tokens += reply.tokens or len(json.dumps([messages, tools, reply.as_message()])) // _CHARACTERS_IN_A_TOKEN
        return reply

    def _use_tools(self, reply: StreamedReply) -> None:
        steps = [step_for(self._assistant, each) for each in reply.calls]
        self.steps += steps
        for step in steps:
            self._send("step", step.shown())
        try:
            self._check(now=True)
            for step in run_steps(self._assistant, steps, self._check):
                self._send("step", step.shown())
        finally:
            for step in steps:
                step.state = "skipped" if step.state == "running" else step.state
                self._exchange.append({"role": "tool", "tool_call_id": step.id, "content": step.result})

    def _send_text(self) -> None:
        """Send what is new. Text can also vanish, when a closing tag shows that it was the model's thinking."""
        text = self.reply
        if text != self._sent:
            is_longer = text.startswith(self._sent)
            self._send("text", {"text": text.removeprefix(self._sent)} if is_longer else {"text": text, "whole": True})
            self._sent = text

    def _check(self, *, now: bool = False) -> None:
        """Stop can come through another worker, so it is read from the database."""
        if time.monotonic() > self._deadline:
            raise _limit(f"{self._chat.settings.assistant_seconds:g} seconds")
        if now or time.monotonic() - self._checked_at > STOP_CHECK_SECONDS:
            with self._work.reading() as ctx:
                if ctx.conn.scalar(select(Turn.stop_asked).where(self._is_this)) in (True, None):
                    raise _EndedEarly("Stopped.")
            self._checked_at = time.monotonic()

    def _save(self, **values: Any) -> None:
        steps = json.loads(_storable(json.dumps([step.shown() for step in self.steps], ensure_ascii=False)))
        exchange = _storable(json.dumps(self._exchange, ensure_ascii=False))
        with self._work.writing() as ctx:
            ctx.conn.execute(
                update(Turn).where(self._is_this).values(reply=self.reply, steps=steps, exchange=exchange, **values)
            )


def _limit(what: str) -> _EndedEarly:
    return _EndedEarly(f"The assistant stopped at its limit of {what} for one message. You can tell it to go on.")


def _storable(text: str) -> str:
    """Databases hold neither NUL nor half a surrogate pair."""
    return text.encode(errors="replace").decode().replace("\0", "")
