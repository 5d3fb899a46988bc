"""Similar cards: BM25 and embeddings, ranked together."""

from otter_plugins.ai_extras.similar import background, operations, state, table

__all__ = ["background", "operations", "state", "table"]
