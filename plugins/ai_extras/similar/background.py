"""Embedding new and edited cards before anyone asks."""

from contextlib import suppress

from otter_platform.api import Event, NotFound, Work
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.similar.embedder import BATCH, JOB_SECONDS, Embedder, embedder_for
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import store
from otter_plugins.ai_extras.similar.texts import edits_text, texts_of

_EVENTS = ("card.added", "card.edited", "card.arrived", "card.restored", "list.restored", "plugin.switched")
_LOOK_AHEAD = 5


@plugin.hook(events=_EVENTS)
def otter_after_commit(work: Work, event: Event) -> None:
    if not (_brings_text(event) and (embedder := embedder_for(work))):
        return
    with suppress(NotFound):  # the board has been deleted meanwhile
        with work.reading() as ctx:
            later = ctx.events(after_seq=event.seq, limit=_LOOK_AHEAD)
        # A job does the whole board, so of 500 in a row only the last has to work, or to fail and be tried again.
        if not any(map(_brings_text, later)):
            work.state(Similar).turns.take(event.board_id, lambda: _embed_board(work, embedder))


def _brings_text(event: Event) -> bool:
    if event.type == "card.edited":
        # An erased card's entries are blank, and an earlier job may have left its work to this one.
        return edits_text(event) or not event.after
    if event.type == "plugin.switched":
        return event.after == {"name": plugin.name, "enabled": True}
    return event.type in _EVENTS


def _embed_board(work: Work, embedder: Embedder) -> None:
    tried: set[str] = set()  # a card that is edited meanwhile has a job of its own
    while True:
        with work.reading() as ctx:
            if plugin.name not in ctx.board.plugins:
                return
            with ctx.state(Similar).indexes.current(ctx, embedder.model) as corpus:
                # From the oldest, because calls start from the newest.
                batch = [card_id for card_id in corpus.missing() if card_id not in tried][:BATCH]
            if not batch:
                return
            texts = texts_of(ctx, batch)
        tried.update(batch)
        vectors = embedder.embed(list(texts.values()), JOB_SECONDS)
        with work.writing() as ctx:
            store(ctx, embedder.model, texts, vectors)
