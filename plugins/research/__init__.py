"""Cards as documents to search and to read, in the shapes that ChatGPT's deep research requires.

The MCP door offers these two operations at `/mcp/research`, as `search` and `fetch`.
"""

import re
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import ANYONE, VIEWER, BadInput, Card, Context, Plugin, card_view
from otter_plugins.research.documents import as_text, metadata_of

MOST_RESULTS = 20
MOST_COMMENTS = 200
_HAS_TERM = re.compile(r"(?:^|[\s(-])\w+:[^\s/:]")

plugin = Plugin(
    "research",
    title="Deep research",
    description="Lets a research assistant search cards and read them, at /mcp/research.",
    api=1,
    per_board=False,
)


class Result(TypedDict):
    id: str
    title: str
    url: str


class Results(TypedDict):
    results: list[Result]
    note: NotRequired[str]


class Document(Result):
    text: str
    metadata: dict[str, str]


@plugin.operation("GET /api/research/search", role=ANYONE, slow=True, listed=False)
def search(ctx: Context, query: Annotated[str, Field(max_length=1_000)]) -> Results:
    """Search the cards on all your boards, best first. Write plain language, or words with terms such as label:bug,
    assignee:me, is:open and completed:>-7d. Read a result with fetch."""
    try:
        found = ctx.call("find_cards", q=query, sort="-updated", limit=MOST_RESULTS)
        is_plain = not _HAS_TERM.search(query)
    except BadInput as error:
        found, is_plain = {"cards": [], "note": f"Read as plain language, since {error.message}"}, True
    ranked = ctx.call("find_cards", about=query, limit=MOST_RESULTS)["cards"] if is_plain and query.strip() else []
    # The cards that have every word come first, in the order of the ranking.
    exact = {card["id"] for card in found["cards"]}
    cards = sorted({card["id"]: card for card in ranked + found["cards"]}.values(), key=lambda c: c["id"] not in exact)
    reply = Results(results=[_result(ctx, card) for card in cards[:MOST_RESULTS]])
    if "note" in found:
        reply["note"] = found["note"]
    return reply


@plugin.operation("GET /api/research/cards/{id}", role=VIEWER, listed=False)
def fetch(ctx: Context, id: Card) -> Document:
    """Read a whole card as text, with its checklist and its comments, by the id that search gave."""
    card: dict[str, Any] = dict(card_view(ctx, id))
    if card.get("comments") and "comments" in ctx.board.plugins:
        card["comments"] = ctx.call("list_comments", card=id, limit=MOST_COMMENTS)["comments"]
    return Document(**_result(ctx, card), text=as_text(card), metadata=metadata_of(card))


def _result(ctx: Context, card: dict[str, Any]) -> Result:
    return Result(id=card["id"], title=card["title"], url=ctx.url(f"/cards/{card['id']}"))
