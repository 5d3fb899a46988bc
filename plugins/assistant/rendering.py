"""The model's words as HTML. They are untrusted, because a card's text can steer the model."""

import re
from collections.abc import Mapping, Sequence
from html import escape, unescape

from sqlalchemy import select

from otter_platform.api import Context, card_rows, markdown
from otter_plugins.assistant.model import Turn

MOST_LINKED = 1_000
_NUMBER = r"(?<![\w&])#(\d{1,9})\b"
# `markdown` gives sanitised HTML, in which an attribute is always in double quotes, and a link holds no other link.
_TAG = r'(?:[^>"]|"[^"]*")*>'
_PIECES = re.compile(rf"(<a\b{_TAG})(.*?)</a>|<code>.*?</code>|<{_TAG}|{_NUMBER}", re.DOTALL)
_ADDRESS = re.compile(r'^<a href="([^"]*)"')
_CARDS = card_rows()


def card_ids_in(ctx: Context, turns: Sequence[Turn]) -> dict[int, str]:
    """The ids of this board's cards that the replies name, by number."""
    numbers = sorted({int(number) for turn in turns for number in re.findall(_NUMBER, turn.reply)})[:MOST_LINKED]
    named = select(_CARDS.c.number, _CARDS.c.id).where(_CARDS.c.board_id == ctx.board.id, _CARDS.c.number.in_(numbers))
    return {row.number: row.id for row in ctx.conn.execute(named)}


def reply_html(text: str, card_ids: Mapping[int, str], own_address: str) -> str:
    """`#12` becomes a link to that card, and a link to anything but a card or a board here shows its address."""
    is_ours = re.compile(rf"(?:{re.escape(own_address)}|/)(?:cards|boards)/\w+").fullmatch

    def piece(match: re.Match[str]) -> str:
        opening, words, number = match.groups()
        if number:
            card_id = card_ids.get(int(number))
            return f'<a href="/cards/{card_id}">#{number}</a>' if card_id else match[0]
        found = _ADDRESS.match(opening or "")
        if not found or is_ours(address := unescape(found[1])) or address == unescape(words):
            return match[0]
        return f"{words} ({opening}{escape(address)}</a>)"

    return _PIECES.sub(piece, str(markdown(text)))
