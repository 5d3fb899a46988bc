"""Finding the members of a board that a comment @mentions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from otter_platform.api import Member

# Not inside an address or a URL, and not the start of a longer handle. Chinese and Japanese put no space after a name.
_MENTION = r"(?<![A-Za-z0-9_@/])@({})(?![^\W\u2e80-\ud7ff]|[.+@-]\w)"
# HTML allows a bare > inside a quoted attribute, such as a link's title.
_CODE_OR_TAG = re.compile(r'(<code>.*?</code>|<(?:[^>"]|"[^"]*")*>)', re.DOTALL)


class Mentions:
    def __init__(self, members: Sequence[Member]) -> None:
        self._by_handle = _handles(members)
        longest_first = sorted(self._by_handle, key=len, reverse=True)
        self._pattern = re.compile(_MENTION.format("|".join(map(re.escape, longest_first)) or "(?!)"), re.IGNORECASE)

    def emails_in(self, text: str) -> list[str]:
        """Of those mentioned outside code."""
        found = (self._member(match) for words in _prose(text) for match in self._pattern.finditer(words))
        return list(dict.fromkeys(member.email for member in found if member))

    def marked(self, html: Markup) -> Markup:
        """Rendered Markdown, with each mention highlighted."""
        parts = _CODE_OR_TAG.split(str(html))
        parts[::2] = [self._pattern.sub(self._mark, words) for words in parts[::2]]
        return Markup("".join(parts))

    def _mark(self, match: re.Match[str]) -> str:
        if (member := self._member(match)) is None:
            return match[0]
        return str(Markup('<span class="comments-mention" title="{}">{}</span>').format(member.email, match[0]))

    def _member(self, match: re.Match[str]) -> Member | None:
        return self._by_handle.get(match[1].lower())


def _handles(members: Sequence[Member]) -> dict[str, Member | None]:
    """A handle that fits two people equally stands for nobody. An address outranks a name, which anyone can choose."""
    named = [(" ".join(each.name.split()), each) for each in members if each.name.strip() and "@" not in each.name]
    weakest_first = (
        [(name.partition(" ")[0], each) for name, each in named],
        named,
        [(each.email.partition("@")[0], each) for each in members],
        [(each.email, each) for each in members],
    )
    handles: dict[str, Member | None] = {}
    for rank in weakest_first:
        fitting = defaultdict(list)
        for handle, member in rank:
            fitting[handle.lower()].append(member)
        handles |= {handle: found[0] if len(found) == 1 else None for handle, found in fitting.items()}
    return handles


def _prose(text: str) -> Iterator[str]:
    for block in _parser().parse(text) if "@" in text else ():
        yield from (token.content for token in block.children or () if token.type == "text")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})
