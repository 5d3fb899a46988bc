"""Embedding new and edited cards before anyone asks."""

from contextlib import suppress

from otter_platform.api import Context, Event, NotFound, Work
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.similar.embedder import BATCH, JOB_SECONDS, Embedder, embedder_for
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import Embedding, drop_if_stale, store
from otter_plugins.ai_extras.similar.texts import edits_text, texts_of

_EVENTS = ("card.added", "card.edited", "card.arrived", "card.restored", "list.restored", "plugin.switched")


@plugin.hook(events=["card.edited"], only_for=[Embedding.card_id])
def otter_on_event(ctx: Context, event: Event) -> None:
    if edits_text(event):
        drop_if_stale(ctx, str(event.card_id))


@plugin.hook(events=_EVENTS, gather=True)
def otter_after_commit(work: Work, event: Event) -> None:
    if embedder := embedder_for(work):
        with suppress(NotFound):  # the board has been deleted meanwhile
            work.state(Similar).embedding.run(event.board_id, lambda: _embed_board(work, embedder))


def _embed_board(work: Work, embedder: Embedder) -> None:
    tried: set[str] = set()  # a card that is edited meanwhile has a job of its own
    while True:
        with work.reading() as ctx:
            if plugin.name not in ctx.board.plugins:
                return
            with ctx.state(Similar).indexes.current(ctx, embedder.model) as corpus:
                # Start with the oldest cards, because searches embed the newest ones themselves.
                batch = [card_id for card_id in corpus.missing() if card_id not in tried][:BATCH]
            if not batch:
                return
            texts = texts_of(ctx, batch)
        tried.update(batch)
        vectors = embedder.embed(list(texts.values()), JOB_SECONDS)
        with work.writing() as ctx:
            store(ctx, embedder.model, texts, vectors)
