"""The client for chat and embeddings, at any OpenAI-compatible API."""

import math
import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Annotated, Any, Self, TypeVar

import httpx
from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from otter_platform.builtin.model_client.service import ModelsFailed, Service, connect
from otter_platform.builtin.model_client.settings import ModelServiceSettings
from otter_platform.builtin.model_client.streamed_reply import StreamedReply
from otter_platform.builtin.model_client.thoughts import THOUGHTS, without_thoughts
from otter_platform.model.errors import Unavailable

BATCH = 32
# A thinking model spends its allowance on thoughts before it writes any answer.
THINKING_TOKENS = 8_000
CHAT_BYTES = 1_000_000
STREAM_BYTES = 10_000_000  # each token comes in an event of a few hundred bytes
EMBEDDING_BYTES = 10_000_000

_NO_CHAT = "Models are not set up for chat. Set OTTER_MODELS_URL and OTTER_CHAT_MODEL."
_ONLY_THOUGHTS = (
    "Models gave no answer: the model spent all its tokens on thinking. "
    "Set OTTER_CHAT_REASONING_EFFORT to low or none, or choose another model."
)
Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class ChatAnswer:
    text: str  # untrusted
    cut_off: bool


@dataclass(frozen=True)
class _Dialect:
    """One choice of the parameters on which services differ."""

    limit: str  # OpenAI's reasoning models refuse max_tokens, and older services know no other
    effort: bool
    schema: bool


class ModelClient:
    """Enter it in `otter_lifespan`, and call it from any thread, with no transaction open. It raises Unavailable."""

    def __init__(self, settings: ModelServiceSettings) -> None:
        self.settings = settings
        self.can_chat = bool(settings.models_url and settings.chat_model)
        self.can_embed = bool(settings.models_url and settings.embedding_model)
        self._service: Service | None = None
        self._open = ExitStack()
        self._worked: dict[bool, _Dialect] = {}  # what the service last took, with and without a schema to send
        self._thinks = False

    def __enter__(self) -> Self:
        if self.can_chat or self.can_embed:
            key = self.settings.models_key.get_secret_value() if self.settings.models_key else ""
            self._service = self._open.enter_context(connect(httpx.URL(self.settings.models_url or ""), key))
        return self

    def __exit__(self, *_error: object) -> None:
        self._open.close()

    def chat(
        self, instructions: str, data: str, *, schema: Mapping[str, Any] | None = None, max_tokens: int
    ) -> ChatAnswer:
        """What people wrote belongs in `data`. The answer may ignore the `schema`."""
        if not (self._service and self.can_chat):
            raise Unavailable(_NO_CHAT)
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        deadline = time.monotonic() + self.settings.models_timeout
        while True:
            was_roomy = self._thinks
            choice = self._complete(messages, schema, max_tokens + THINKING_TOKENS * was_roomy, deadline)
            text, cut_off = choice.message.text(), choice.finish_reason == "length"
            if not (cut_off and (choice.message.has_thoughts or not text)) or (was_roomy and text):
                return ChatAnswer(self.without_secrets(text), cut_off)
            if was_roomy:
                raise Unavailable(_ONLY_THOUGHTS)
            self._thinks = True

    def stream_chat(
        self, messages: Sequence[Mapping[str, Any]], tools: Sequence[Mapping[str, Any]], *, max_tokens: int
    ) -> Generator[StreamedReply, None, None]:
        """Yield the reply as it grows, and also while it does not, so that the caller can give up by closing this."""
        if not (self._service and self.can_chat):
            raise Unavailable(_NO_CHAT)
        while True:
            was_roomy, reply = self._thinks, StreamedReply()
            body = {"messages": messages, "stream": True} | ({"tools": tools} if tools else {})
            yield from self._stream(body, max_tokens + THINKING_TOKENS * was_roomy, reply)
            if not reply.has_begun:
                raise ModelsFailed("sent a reply that could not be understood")
            if reply.text or reply.calls or not reply.cut_off:
                return
            if was_roomy:
                raise Unavailable(_ONLY_THOUGHTS)
            self._thinks = True

    def _stream(
        self, body: Mapping[str, Any], tokens: int, reply: StreamedReply
    ) -> Generator[StreamedReply, None, None]:
        assert self._service
        dialects = self._dialects(with_schema=False)
        while True:
            dialect = dialects.pop(0)
            events = self._service.stream(
                "chat/completions",
                {**body, **self._parameters(dialect, tokens)},
                probe=self._probe(dialect),
                silence=self.settings.models_timeout,
                max_bytes=STREAM_BYTES,
            )
            try:
                with closing(events):
                    for chunks in events:
                        for chunk in chunks:
                            reply.add(chunk)
                        yield reply
            except ModelsFailed as failure:
                if not (failure.disliked_request and dialects):
                    raise
            else:
                self._worked[False] = dialect
                return

    def _dialects(self, *, with_schema: bool) -> list[_Dialect]:
        """In the order in which to try them. The schema is the last thing to be given up."""
        dialects = [
            _Dialect(limit, effort, schema)
            for schema in dict.fromkeys([with_schema, False])
            for effort in dict.fromkeys([bool(self.settings.chat_reasoning_effort), False])
            for limit in ("max_tokens", "max_completion_tokens")
        ]
        return sorted(dialects, key=lambda each: each != self._worked.get(with_schema))

    def _parameters(self, dialect: _Dialect, tokens: int) -> dict[str, Any]:
        effort = {"reasoning_effort": self.settings.chat_reasoning_effort} if dialect.effort else {}
        return {"model": self.settings.chat_model, dialect.limit: tokens, **effort}

    def _probe(self, dialect: _Dialect) -> dict[str, Any]:
        return {
            "model": self.settings.chat_model,
            "messages": [{"role": "user", "content": "Say OK."}],
            dialect.limit: 1,
        }

    def _complete(
        self, messages: list[dict[str, str]], schema: Mapping[str, Any] | None, tokens: int, deadline: float
    ) -> "_Choice":
        """Try the dialects until the service takes one."""
        assert self._service
        dialects = self._dialects(with_schema=bool(schema))
        while True:
            dialect = dialects.pop(0)
            body, probe = {"messages": messages, **self._parameters(dialect, tokens)}, self._probe(dialect)
            if dialect.schema:
                shape = {"name": "reply", "strict": True, "schema": schema}
                body["response_format"] = {"type": "json_schema", "json_schema": shape}
            try:
                seconds = deadline - time.monotonic()
                reply = self._service.post("chat/completions", body, probe=probe, seconds=seconds, max_bytes=CHAT_BYTES)
            except ModelsFailed as failure:
                if not (failure.disliked_request and dialects):
                    raise
            else:
                self._worked[bool(schema)] = dialect
                return _read(_Completion, reply).choices[0]

    def embed(self, texts: Sequence[str], *, seconds: float | None = None) -> list[list[float]]:
        """A vector for each text, in order and all of one length. `seconds` shortens the whole call's time-out."""
        if not (self._service and self.can_embed):
            raise Unavailable("Models are not set up for embeddings. Set OTTER_MODELS_URL and OTTER_EMBEDDING_MODEL.")
        model = self.settings.embedding_model
        deadline = time.monotonic() + min(seconds or math.inf, self.settings.models_timeout)
        vectors: list[list[float]] = []
        for start in range(0, len(texts), BATCH):
            batch = list(texts[start : start + BATCH])
            reply = self._service.post(
                "embeddings",
                {"model": model, "input": batch},
                probe={"model": model, "input": ["OK"]},
                seconds=deadline - time.monotonic(),
                max_bytes=EMBEDDING_BYTES,
            )
            vectors += _read(_Embeddings, reply).in_order(len(batch))
        if len({len(vector) for vector in vectors}) > 1:
            raise ModelsFailed("sent vectors of different lengths")
        return vectors

    def without_secrets(self, text: str) -> str:
        """An answer has been through this. Use it again on text decoded from one, where escapes could hide the key."""
        return self._service.without_secrets(text) if self._service else text


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None

    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def has_thoughts(self) -> bool:
        return bool(self.reasoning or self.reasoning_content or THOUGHTS.search(self._whole()))

    def text(self) -> str:
        return without_thoughts(self._whole())

    def _whole(self) -> str:
        parts = self.content or ""
        return parts if isinstance(parts, str) else "".join(part.text for part in parts if part.type == "text")


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: Annotated[list[_Choice], Field(min_length=1)]


class _Embedding(BaseModel):
    index: int | None = None
    embedding: Annotated[list[FiniteFloat], Field(min_length=1)]


class _Embeddings(BaseModel):
    data: list[_Embedding]

    def in_order(self, count: int) -> list[list[float]]:
        by_index = {at if each.index is None else each.index: each.embedding for at, each in enumerate(self.data)}
        if len(self.data) != count or by_index.keys() != set(range(count)):
            raise ModelsFailed("did not send one vector for each text")
        return [by_index[at] for at in range(count)]


def _read(shape: type[Shape], reply: Any) -> Shape:
    if isinstance(reply, dict) and isinstance(reply.get("data"), dict):
        reply = reply["data"]  # some gateways wrap the whole reply
    try:
        return shape.model_validate(reply)
    except ValidationError:
        raise ModelsFailed("sent a reply that could not be understood") from None
