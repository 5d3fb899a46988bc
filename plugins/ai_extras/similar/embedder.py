"""Where vectors come from: the API if it has an embedding model, and otherwise the local one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from otter_platform.api import Context, Work
from otter_plugins.ai_extras.models import Models
from otter_plugins.ai_extras.similar import local_model
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import packed
from otter_plugins.ai_extras.similar.texts import Text

BATCH = 64
# How long a caller waits for the API, or for the local model's download, before an answer by keywords is the better.
CALL_SECONDS = 15
JOB_SECONDS = 120


@dataclass(frozen=True)
class Embedder:
    model: str
    _embed: Callable[[Sequence[str]], list[list[float]]]

    def embed(self, texts: Sequence[Text]) -> list[bytes]:
        """With no transaction open. Raises Unavailable, or TooOften for a caller who is over their limit."""
        return [packed(vector) for vector in self._embed([text.embedded for text in texts])]


def embedder_for(holder: Context | Work) -> Embedder | None:
    """None when there is no model at all. A Context is a caller who waits, and a Work is a job."""
    models, local = holder.state(Models), holder.state(Similar).local
    caller = holder.person.id if isinstance(holder, Context) else None
    seconds = CALL_SECONDS if caller else JOB_SECONDS

    def from_api(texts: Sequence[str]) -> list[list[float]]:
        if caller:
            models.embed_limit.spend(caller)
        return models.embed(texts, seconds=seconds)

    if models.can_embed and models.settings.embedding_model:
        return Embedder(models.settings.embedding_model, from_api)
    if local:
        return Embedder(local_model.NAME, lambda texts: local.embed(texts, patience=seconds))
    return None
