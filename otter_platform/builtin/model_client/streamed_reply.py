"""Putting a streamed chat reply together, with its tool calls, from the chunks that the various services send."""

import json
import secrets
import string
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ValidationError

from otter_platform.builtin.model_client.service import ModelsFailed
from otter_platform.builtin.model_client.thoughts import without_thoughts


class _Function(BaseModel):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class _CallDelta(BaseModel):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    extra_content: dict[str, Any] | None = None


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Delta(BaseModel):
    content: str | list[_Part] | None = None
    reasoning_content: str | None = None
    tool_calls: list[_CallDelta] | None = None
    extra_content: dict[str, Any] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    message: _Delta | None = None  # from a service that does not stream
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int | None = None


class _Chunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


def _new_id() -> str:
    """Nine letters and digits, as Mistral demands."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(9))


@dataclass
class ModelToolCall:
    """A call that the model asks for. `arguments` is JSON text, and may be invalid."""

    id: str
    name: str = ""
    arguments: str = ""
    index: int | None = None
    extra_content: dict[str, Any] = field(default_factory=dict)  # Gemini's thought signature, which it needs back


class StreamedReply:
    """What has come so far. All of it is untrusted."""

    def __init__(self) -> None:
        self.calls: list[ModelToolCall] = []
        self.tokens: int | None = None  # of the request and the reply, if the service says
        self.cut_off = False
        self.has_begun = False
        self._content: list[str] = []
        self._reasoning: list[str] = []
        self._early_extra: dict[str, Any] = {}

    @property
    def text(self) -> str:
        return without_thoughts("".join(self._content))

    @property
    def has_thoughts(self) -> bool:
        return bool(self._reasoning) or "".join(self._content).strip() != self.text

    def add(self, data: Any) -> None:
        try:
            chunk = _Chunk.model_validate(data)
        except ValidationError:
            raise ModelsFailed("sent a reply that could not be understood") from None
        if chunk.error:
            raise ModelsFailed("failed in the middle of its reply")
        self.tokens = (chunk.usage and chunk.usage.total_tokens) or self.tokens
        for choice in (chunk.choices or [])[:1]:
            self.has_begun = True
            self.cut_off |= choice.finish_reason == "length"
            self._add_delta(choice.delta or choice.message or _Delta())

    def as_message(self) -> dict[str, Any]:
        """The reply as the service wants it back in later requests."""
        message: dict[str, Any] = {"role": "assistant", "content": self.text or (None if self.calls else "")}
        if self._reasoning:
            message["reasoning_content"] = "".join(self._reasoning)
        for call in self.calls:
            function = {"name": call.name, "arguments": call.arguments if _is_object(call.arguments) else "{}"}
            echoed: dict[str, Any] = {"id": call.id, "type": "function", "function": function}
            if call.extra_content:
                echoed["extra_content"] = call.extra_content
            message.setdefault("tool_calls", []).append(echoed)
        return message

    def _add_delta(self, delta: _Delta) -> None:
        parts = delta.content or ""
        self._content += [parts] if isinstance(parts, str) else [part.text for part in parts if part.type == "text"]
        self._reasoning += filter(None, [delta.reasoning_content])
        for piece in delta.tool_calls or ():
            self._add_to_call(piece)
        if delta.extra_content:
            self._add_to_call(_CallDelta(extra_content=delta.extra_content))

    def _add_to_call(self, piece: _CallDelta) -> None:
        function = piece.function or _Function()
        call = self._call_of(piece, function.name)
        if call is None and not (piece.id or function.name or function.arguments):
            self._early_extra |= piece.extra_content or {}
            return
        if call is None:
            call = ModelToolCall(piece.id or _new_id(), index=piece.index, extra_content=self._early_extra)
            self.calls.append(call)
            self._early_extra = {}
        call.name = call.name or function.name or ""
        call.extra_content |= piece.extra_content or {}
        if isinstance(function.arguments, dict):
            call.arguments = json.dumps(function.arguments)
        else:
            call.arguments += function.arguments or ""

    def _call_of(self, piece: _CallDelta, name: str | None) -> ModelToolCall | None:
        """The call that this piece continues. Some services give no index, or the same index to every call."""
        if piece.id:
            return next((each for each in self.calls if each.id == piece.id), None)
        latest = next((each for each in reversed(self.calls) if piece.index in (None, each.index)), None)
        is_another = latest and name and latest.name and (name != latest.name or _is_object(latest.arguments))
        return None if is_another else latest


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False
