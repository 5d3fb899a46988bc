"""Finding the cards that are like a card, or like a title being typed."""

from contextlib import suppress
from itertools import islice
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from otter_platform.api import VIEWER, Card, Context, ListedCard, Title, TooOften, Unavailable, listed_cards
from otter_plugins.ai_extras.declaration import plugin
from otter_plugins.ai_extras.similar.embedder import BATCH, CALL_SECONDS, Embedder, embedder_for
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.table import store, stored_vector
from otter_plugins.ai_extras.similar.texts import Text, texts_of
from otter_plugins.ai_extras.similar.words import words_of

MATCHES = 5
CLOSE_MEANING = 0.55  # a cosine
CLOSE_WORDS = 0.5  # of the shorter title


class Match(ListedCard):
    close: NotRequired[bool]  # near enough to be worth a person's glance


class SimilarCards(TypedDict):
    method: Literal["meaning", "keywords"]
    matches: list[Match]
    pending: int
    close: NotRequired[int]  # how many of the matches are


@plugin.operation("GET /api/cards/{card}/similar", role=VIEWER, slow=True)
def find_similar_cards(ctx: Context, card: Card) -> SimilarCards:
    """Find up to five cards on the same board that are most like this one, done ones included. It is a ranking, not
    a verdict. `pending` counts the cards that can so far be found only by their words."""
    return _similar(ctx, Text(card.title, card.description), card.id)


@plugin.operation("POST /api/boards/{board}/similar", role=VIEWER, writes=False, slow=True, listed=False)
def find_similar_to_text(ctx: Context, title: Title) -> SimilarCards:
    """Find up to five cards that are most like a title, to see a duplicate before adding it. Adds no card."""
    return _similar(ctx, Text(title), None)


def _similar(ctx: Context, text: Text, card_id: str | None) -> SimilarCards:
    embedder = embedder_for(ctx)
    vector = _embed_missing(ctx, embedder, text, card_id) if embedder else None
    with ctx.state(Similar).indexes.current(ctx, embedder.model if embedder else None) as corpus:
        if vector and not corpus.fits(vector):
            vector = None
        # Some to spare: the index may be a moment ahead of this call's snapshot.
        found = corpus.search(text, vector, without=card_id)[: 2 * MATCHES]
        pending = len(corpus.missing()) if embedder else 0
        closeness = corpus.closeness(vector, set(found)) if vector else {}
    matches = [cast(Match, card) for card in listed_cards(ctx, found) if not card.get("archived")][:MATCHES]
    reply = SimilarCards(method="meaning" if vector else "keywords", matches=matches, pending=pending)
    for each in matches:
        if closeness.get(each["id"], 0) >= CLOSE_MEANING or _shared(text.title, each["title"]) >= CLOSE_WORDS:
            each["close"], reply["close"] = True, reply.get("close", 0) + 1
    return reply


def _shared(title: str, other: str) -> float:
    """The part of the shorter title's words that the longer one has too."""
    shorter, longer = sorted((set(words_of(title)), set(words_of(other))), key=len)
    return len(shorter & longer) / max(1, len(shorter))


def _embed_missing(ctx: Context, embedder: Embedder, text: Text, card_id: str | None) -> bytes | None:
    """Embed the search text and the newest cards that have no vector. Returns the search text's vector, if any."""
    indexes = ctx.state(Similar).indexes
    vector = stored_vector(ctx, card_id, embedder.model, text) if card_id else None
    with indexes.current(ctx, embedder.model) as corpus:
        if vector and not corpus.fits(vector):
            vector = None
        waiting = [each for each in reversed(corpus.missing()) if each != card_id]
    if vector and not waiting:
        return vector

    asked = {card_id: text} if card_id and not vector else {}
    backlog = texts_of(ctx, waiting[: BATCH - len(asked)])
    with ctx.outside() as work:
        if not vector:
            # Embed the search text separately, so that a long backlog or a card that the API refuses cannot make it
            # fail.
            with suppress(Unavailable, TooOften):
                (vector,) = embedder.embed([text], CALL_SECONDS)
        made = embedder.embed_in_time(list(backlog.values())) if vector else []
        cards = asked | dict(islice(backlog.items(), len(made)))
        if vector and cards:
            with work.writing() as writing:
                store(writing, embedder.model, cards, [vector] * len(asked) + made)
    if vector and not card_id and not cards:
        # A new vector width shows that the model behind this name has changed, and a typed title may be the first to
        # show it.
        with indexes.current(ctx, embedder.model) as corpus:
            corpus.adopt_width(vector)
    # A job may have stored it meanwhile.
    return vector or (stored_vector(ctx, card_id, embedder.model, text) if card_id else None)
