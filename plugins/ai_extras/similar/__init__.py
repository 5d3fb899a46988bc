"""Similar cards: BM25 and embeddings, ranked together."""

from otter_plugins.ai_extras.similar import background, meaning, operations, state, table

__all__ = ["background", "meaning", "operations", "state", "table"]
