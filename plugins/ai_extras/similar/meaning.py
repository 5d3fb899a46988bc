"""Lending the cards' vectors to the core's search, for `about` and near matches."""

from collections.abc import Mapping, Set
from contextlib import suppress

from otter_platform.api import Context, NotFound, TooOften, Unavailable
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.similar.embedder import BATCH, CALL_SECONDS, Embedder, embedder_for
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import store
from otter_plugins.ai_extras.similar.texts import Text, texts_of


@plugin.hook
def otter_rank_by_meaning(
    ctx: Context, text: str, card_ids: Mapping[str, Set[str]], may_wait: bool
) -> dict[str, float] | None:
    embedder = embedder_for(ctx)
    if not embedder or not (vector := _vector_of(ctx, embedder, Text(text), may_wait)):
        return None
    if may_wait:
        _embed_backlog(ctx, embedder, card_ids)
    closeness: dict[str, float] = {}
    for board in (each for each in ctx.boards() if each.id in card_ids):
        with ctx.state(Similar).indexes.current(ctx.on(board), embedder.model) as corpus:
            closeness |= corpus.closeness(vector, card_ids[board.id])
    return closeness


def _vector_of(ctx: Context, embedder: Embedder, text: Text, may_wait: bool) -> bytes | None:
    with suppress(Unavailable, TooOften):
        if may_wait:
            with ctx.outside():
                return embedder.embed([text], CALL_SECONDS)[0]
        if embedder.is_local:
            return embedder.embed([text], 0)[0]  # a few milliseconds if it is loaded, and otherwise it refuses at once
    return None


def _embed_backlog(ctx: Context, embedder: Embedder, card_ids: Mapping[str, Set[str]]) -> None:
    """Embed one batch of the newest cards that have no vector, as when the background job has yet to reach them."""
    backlog: dict[str, dict[str, Text]] = {}
    room = BATCH
    boards = {each.id: each for each in ctx.boards() if each.id in card_ids}
    for board in boards.values():
        with ctx.state(Similar).indexes.current(ctx.on(board), embedder.model) as corpus:
            waiting = [each for each in reversed(corpus.missing()) if each in card_ids[board.id]][:room]
        if waiting:
            backlog[board.id], room = texts_of(ctx.on(board), waiting), room - len(waiting)
    if not backlog:
        return
    with ctx.outside():
        vectors = embedder.embed_in_time([text for texts in backlog.values() for text in texts.values()])
    for board_id, texts in backlog.items():
        its_vectors, vectors = vectors[: len(texts)], vectors[len(texts) :]
        if made := dict(list(texts.items())[: len(its_vectors)]):
            with ctx.on(boards[board_id]).outside() as work, suppress(NotFound), work.writing() as writing:
                store(writing, embedder.model, made, its_vectors)
