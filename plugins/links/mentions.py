"""`#14` and `OPS-14` in text: the links that a page shows, and the backlinks that the named cards get."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Row, delete, insert, or_, select, update

from otter_platform.api import Context, Event, TextLink, card_rows, prose_of, visible_boards
from otter_plugins.links.model import MOST_LINKS, Mention, plugin

_NAME = re.compile(r"(?<![\w&/#-])(#|[A-Z][A-Z0-9]{0,15}-)([1-9]\d{0,8})(?![\w-])", re.ASCII)
_CARDS = card_rows()


def cards_named(ctx: Context, texts: Iterable[str]) -> dict[str, Row[Any]]:
    """By the word that names it, among the boards that the caller may read. A key of this board's is this board's."""
    words = list(dict.fromkeys(found.group(0, 1, 2) for text in texts for found in _NAME.finditer(text)))[:MOST_LINKS]
    here = dict.fromkeys(("#", f"{ctx.board.key}-"), ctx.board.id)
    by_key = defaultdict(list)
    for board in visible_boards(ctx).values() if any(prefix not in here for _, prefix, _ in words) else ():
        by_key[f"{board.key}-"].append(board.id)
    boards = {prefix: ids[0] for prefix, ids in by_key.items() if len(ids) == 1} | here
    places = {word: (boards[prefix], int(number)) for word, prefix, number in words if prefix in boards}
    if not places:
        return {}
    numbers = defaultdict(set)
    for board_id, number in places.values():
        numbers[board_id].add(number)
    named = or_(*((_CARDS.c.board_id == each) & _CARDS.c.number.in_(numbers[each]) for each in numbers))
    rows = ctx.conn.execute(select(*_CARDS.c["id", "board_id", "number", "title"]).where(named))
    cards = {(row.board_id, row.number): row for row in rows}
    return {word: cards[place] for word, place in places.items() if place in cards}


@plugin.hook
def otter_text_links(ctx: Context, text: str) -> dict[str, TextLink]:
    return {word: TextLink(f"/cards/{card.id}", card.title) for word, card in cards_named(ctx, [text]).items()}


@plugin.hook(events=["card.added", "card.edited", "comments.*"])
def otter_on_event(ctx: Context, event: Event) -> None:
    card_id = event.card_id or ""
    if event.type == "comments.move_comments":
        moved = (Mention.card_id == event.after["from_id"]) & Mention.source_id.in_(event.after["comment_ids"])
        ctx.conn.execute(update(Mention).where(moved).values(card_id=card_id))
    elif event.type.startswith("comments."):
        comment = event.after["comment_id"]
        text = "" if event.type == "comments.delete_comment" else ctx.call("show_comment", comment=comment)["text"]
        _note(ctx, card_id, comment, text, may_have_some=event.type != "comments.add_comment")
    else:
        for source in {"title", "description"} & event.after.keys():
            named_before = _NAME.search(event.before.get(source, ""))
            _note(ctx, card_id, source, event.after[source], may_have_some=bool(named_before))


def _note(ctx: Context, card_id: str, source: str, text: str, *, may_have_some: bool) -> None:
    """Make the stored mentions of one text those that it now has."""
    prose = () if not _NAME.search(text) else [text] if source == "title" else list(prose_of(text))
    named = {card.id for card in cards_named(ctx, prose).values()} - {card_id}
    if may_have_some:
        its = (Mention.card_id == card_id) & (Mention.source_id == source)
        stored = select(*_CARDS.c["id", "board_id", "number"]).join(Mention, Mention.other_id == _CARDS.c.id)
        # An editor who cannot see another board cannot resolve its key. That mention stays while its number does.
        elsewhere = {int(number) for each in prose for prefix, number in _NAME.findall(each) if prefix != "#"}
        readable = visible_boards(ctx) if elsewhere else {}
        for card in ctx.conn.execute(stored.where(its)).all() if elsewhere else ():
            if card.board_id not in readable and card.number in elsewhere:
                named.add(card.id)
        ctx.conn.execute(delete(Mention).where(its))
    if named:
        ctx.conn.execute(
            insert(Mention), [{"card_id": card_id, "other_id": each, "source_id": source} for each in named]
        )
