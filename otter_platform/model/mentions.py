"""Finding the members of a board that a Markdown text @mentions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt

from otter_platform.model.records import Member

# Not inside an address or a URL, and not the start of a longer handle. Chinese and Japanese put no space after a name.
_MENTION = r"(?<![A-Za-z0-9_@/])@({})(?![^\W\u2e80-\ud7ff]|[.+@-]\w)"
_LINK_ADDRESS = re.compile(r"\]\([^()`\n]*\)")


class Mentions:
    def __init__(self, members: Sequence[Member]) -> None:
        self._by_handle = _handles(members)
        longest_first = sorted(self._by_handle, key=len, reverse=True)
        self.pattern = re.compile(_MENTION.format("|".join(map(re.escape, longest_first)) or "(?!)"), re.IGNORECASE)

    def emails_in(self, text: str) -> list[str]:
        """Of those mentioned outside code."""
        matches = (match for words in (prose_of(text) if "@" in text else ()) for match in self.pattern.finditer(words))
        return list(dict.fromkeys(member.email for member in map(self.member_in, matches) if member))

    def member_in(self, match: re.Match[str]) -> Member | None:
        """Whom a match of `pattern` stands for."""
        return self._by_handle.get(match[1].lower())


def prose_of(text: str) -> Iterator[str]:
    """The pieces of a Markdown text that are neither code nor a link's address."""
    for block in _parser().parse(_LINK_ADDRESS.sub("] ", text)):
        yield from (token.content for token in block.children or () if token.type == "text")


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


@cache
def _parser() -> MarkdownIt:
    """Without the rules for links, which make a long run of brackets slow to parse."""
    return MarkdownIt("commonmark", {"html": False}).disable(["link", "image"])
