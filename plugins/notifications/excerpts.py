"""The start of a comment, as one line of plain text."""

from functools import cache

from markdown_it import MarkdownIt

LONGEST = 200


def excerpt_of(markdown: str) -> str:
    pieces = []
    for block in _parser().parse(markdown[: LONGEST * 10]):
        pieces += [" " if each.type.endswith("break") else each.content for each in block.children or [block]]
        pieces.append(" ")
    text = " ".join("".join(pieces).split())
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})
