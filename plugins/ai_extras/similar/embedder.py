"""Where vectors come from: the API if it has an embedding model, and otherwise the local one."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from otter_platform.api import Context, ModelsFailed, TooOften, Unavailable, Work
from otter_plugins.ai_extras.models import Models
from otter_plugins.ai_extras.similar import local_model
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import packed
from otter_plugins.ai_extras.similar.texts import Text

BATCH = 64
# How long a caller waits for the API, or for the local model's download, before the search uses keywords alone.
CALL_SECONDS = 15
BACKLOG_SECONDS = 8  # for embedding the board's other cards, which the search can do without
JOB_SECONDS = 120
AT_ONCE = 16  # few enough that a slow API finishes some in time


@dataclass(frozen=True)
class Embedder:
    model: str
    _embed: Callable[[Sequence[str], float], list[list[float]]]
    is_local: bool = False

    def embed(self, texts: Sequence[Text], seconds: float) -> list[bytes | None]:
        """With no transaction open. None for a text that the API refuses, such as one over its limit of tokens.

        Raises Unavailable, or TooOften for a caller who is over their limit.
        """
        return self._halving([text.embedded for text in texts], time.monotonic() + seconds, is_sound=False)

    def embed_in_time(self, texts: Sequence[Text]) -> list[bytes | None]:
        """The vectors of the first texts: those that the model gives while a caller can wait."""
        made: list[bytes | None] = []
        deadline = time.monotonic() + BACKLOG_SECONDS
        with suppress(Unavailable, TooOften):
            while len(made) < len(texts) and (seconds := deadline - time.monotonic()) > 0:
                made += self.embed(texts[len(made) : len(made) + AT_ONCE], seconds)
        return made

    def _halving(self, texts: Sequence[str], deadline: float, *, is_sound: bool) -> list[bytes | None]:
        def ask(some: Sequence[str]) -> list[list[float]]:
            return self._embed(some, max(deadline - time.monotonic(), 0.001))

        try:
            return [packed(vector) for vector in ask(texts)]
        except ModelsFailed as failure:
            if not failure.disliked_request:
                raise
        if not is_sound:
            # Raises if the API refuses every text, in which case splitting the batch would only add requests.
            ask(["OK"])
        if len(texts) == 1:
            return [None]
        halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
        return [vector for half in halves for vector in self._halving(half, deadline, is_sound=True)]


def embedder_for(holder: Context | Work) -> Embedder | None:
    """None when there is no model at all. A Context is a caller who waits, and a Work is a job."""
    models, local = holder.state(Models), holder.state(Similar).local
    caller = holder.person.id if isinstance(holder, Context) else None

    def from_api(texts: Sequence[str], seconds: float) -> list[list[float]]:
        if caller:
            models.embed_limit.spend(caller)
        return models.embed(texts, seconds=seconds)

    if models.can_embed and models.settings.embedding_model:
        return Embedder(models.settings.embedding_model, from_api)
    if local:
        return Embedder(local_model.NAME, lambda texts, seconds: local.embed(texts, patience=seconds), is_local=True)
    return None
