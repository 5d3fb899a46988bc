"""The client for chat and embeddings, at any OpenAI-compatible API."""

import math
import re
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
# A thinking model spends its allowance on thoughts before it writes any answer.
THINKING_TOKENS = 8_000
CHAT_BYTES = 1_000_000
EMBEDDING_BYTES = 10_000_000

# Some models put their reasoning in the answer, between tags. The chat template may omit the opening tag, and an answer
# that was cut off may lack the closing one.
_TAG = r"(?:think|thinking|thought|reasoning)"
_THOUGHTS = re.compile(rf"\A.*(?:</{_TAG}>|\[/THINK\])|(?:<{_TAG}>|\[THINK\]).*", re.DOTALL | re.IGNORECASE)
Shape = TypeVar("Shape", bound=BaseModel)


@dataclass(frozen=True)
class Answer:
    text: str  # untrusted
    cut_off: bool


@dataclass(frozen=True)
class _Dialect:
    """One choice of the parameters on which services differ."""

    limit: str  # OpenAI's reasoning models refuse max_tokens, and older services know no other
    effort: bool
    schema: bool


class Models:
    """Shared by a worker's threads. Call it with no transaction open. Every failure is an Unavailable."""

    def __init__(self, settings: ModelSettings, service: Service | None) -> None:
        self.settings = settings
        self.can_chat = bool(service and settings.chat_model)
        self.can_embed = bool(service and settings.embedding_model)
        # Separate limits, so that looking for duplicates while typing does not use up the allowance for costlier chat
        # calls.
        self.chat_limit = CallLimit(burst=300, per_minute=10)
        self.embed_limit = CallLimit(burst=1_000, per_minute=300)
        self._service = service
        self._worked: dict[bool, _Dialect] = {}  # what the service last took, with and without a schema to send
        self._thinks = False

    def chat(self, instructions: str, data: str, *, schema: Mapping[str, Any] | None = None, max_tokens: int) -> Answer:
        """What people wrote belongs in `data`. The answer may ignore the `schema`."""
        if not (self._service and self.can_chat):
            raise Unavailable("Models are not set up for chat. Set OTTER_MODELS_URL and OTTER_CHAT_MODEL.")
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": data}]
        deadline = time.monotonic() + self.settings.models_timeout
        while True:
            was_roomy = self._thinks
            choice = self._complete(messages, schema, max_tokens + THINKING_TOKENS * was_roomy, deadline)
            text, cut_off = choice.message.text(), choice.finish_reason == "length"
            if not (cut_off and (choice.message.has_thoughts or not text)) or (was_roomy and text):
                return Answer(self.without_secrets(text), cut_off)
            if was_roomy:
                fix = "Set OTTER_CHAT_REASONING_EFFORT to low or none, or choose another model."
                raise Unavailable(f"Models gave no answer: the model spent all its tokens on thinking. {fix}")
            self._thinks = True

    def _complete(
        self, messages: list[dict[str, str]], schema: Mapping[str, Any] | None, tokens: int, deadline: float
    ) -> "_Choice":
        """Try the dialects until the service takes one. The schema is the last thing to be given up."""
        assert self._service
        model, effort = self.settings.chat_model, self.settings.chat_reasoning_effort
        dialects = [
            _Dialect(limit, with_effort, with_schema)
            for with_schema in dict.fromkeys([bool(schema), False])
            for with_effort in dict.fromkeys([bool(effort), False])
            for limit in ("max_tokens", "max_completion_tokens")
        ]
        dialects.sort(key=lambda each: each != self._worked.get(bool(schema)))
        while True:
            dialect = dialects.pop(0)
            body: dict[str, Any] = {"model": model, "messages": messages, dialect.limit: tokens}
            if dialect.effort:
                body["reasoning_effort"] = effort
            if dialect.schema:
                shape = {"name": "reply", "strict": True, "schema": schema}
                body["response_format"] = {"type": "json_schema", "json_schema": shape}
            probe = {"model": model, "messages": [{"role": "user", "content": "Say OK."}], dialect.limit: 1}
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

    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def has_thoughts(self) -> bool:
        return bool(self.reasoning or self.reasoning_content or _THOUGHTS.search(self._whole()))

    def text(self) -> str:
        # Half a surrogate pair could not be sent on as UTF-8.
        return _THOUGHTS.sub("", self._whole()).encode(errors="ignore").decode().strip()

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
