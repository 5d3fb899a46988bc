"""The client for chat and embeddings, at any OpenAI-compatible API."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import httpx
from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from otter_platform.api import Unavailable
from otter_plugins.ai_extras.call_limit import CallLimit
from otter_plugins.ai_extras.declaration import ModelSettings, plugin
from otter_plugins.ai_extras.service import ModelsFailed, Service, connect

BATCH = 32
CHAT_BYTES = 1_000_000
EMBEDDING_BYTES = 10_000_000

Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Answer:
    text: str  # untrusted
    cut_off: bool


class Models:
    """Shared by a worker's threads. Call it with no transaction open. Every failure is an Unavailable."""

    def __init__(self, settings: ModelSettings, service: Service | None) -> None:
        self.settings = settings
        self.can_chat = bool(service and settings.chat_model)
        self.can_embed = bool(service and settings.embedding_model)
        # Two limits, so that looking for duplicates as one types does not use up the dearer calls.
        self.chat_limit = CallLimit(burst=300, per_minute=10)
        self.embed_limit = CallLimit(burst=1_000, per_minute=300)
        self._service = service

    def chat(self, instructions: str, data: str, *, schema: Mapping[str, Any] | None = None, max_tokens: int) -> Answer:
        """Ask once. What people wrote belongs in `data`. The answer may ignore the `schema`."""
        if not (self._service and self.can_chat):
            raise Unavailable("Models are not set up for chat. Set OTTER_MODELS_URL and OTTER_CHAT_MODEL.")
        model = self.settings.chat_model
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        probe = {"model": model, "messages": [{"role": "user", "content": "Say OK."}]}
        ways: list[dict[str, Any]] = [{"max_tokens": max_tokens}]
        # OpenAI's reasoning models refuse max_tokens, and spend part of this allowance on thinking.
        ways.append({"max_completion_tokens": max_tokens * 8})
        if schema:
            shape = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
            ways.insert(0, ways[0] | {"response_format": shape})
        deadline = time.monotonic() + self.settings.models_timeout
        while True:
            way = ways.pop(0)
            try:
                reply = self._service.post(
                    "chat/completions",
                    {"model": model, "messages": messages, **way},
                    probe=probe | {name: 1 for name in way if name.endswith("tokens")},
                    seconds=deadline - time.monotonic(),
                    max_bytes=CHAT_BYTES,
                )
            except ModelsFailed as failure:
                if not (failure.disliked_request and ways):
                    raise
            else:
                choice = _read(_Completion, reply).choices[0]
                return Answer(self.without_secrets(choice.message.text()), choice.finish_reason == "length")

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


@plugin.hook
def otter_lifespan(settings: ModelSettings) -> Iterator[Models]:
    if not (settings.models_url and (settings.chat_model or settings.embedding_model)):
        yield Models(settings, None)
        return
    key = settings.models_key.get_secret_value() if settings.models_key else ""
    with connect(httpx.URL(settings.models_url), key) as service:
        yield Models(settings, service)


class _Part(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None

    def text(self) -> str:
        parts = self.content or ""
        text = parts if isinstance(parts, str) else "".join(part.text for part in parts if part.type == "text")
        # Local reasoning models think aloud first. Half a surrogate pair could not be sent on as UTF-8.
        return text.rpartition("</think>")[2].partition("<think>")[0].encode(errors="ignore").decode().strip()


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
