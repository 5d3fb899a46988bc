"""Finding a board's cards, such as OPS-12, in a host's text. A bare #12 is the host's own issue, and never a card."""

import re
from collections.abc import Iterator

from otter_plugins.git.news import Host

LONGEST_TEXT = 100_000  # what comes after this many characters is not looked at
_WORDS = "clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)"
_GITLAB_WORDS = f"{_WORDS}|implement(?:s|ed|ing)?"
# A pull request's template may hold an example in a comment, which its readers never see.
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class Mentions:
    def __init__(self, key: str, host: Host) -> None:
        self._card = re.compile(rf"(?<![^\W_]){re.escape(key)}-([1-9][0-9]{{0,8}})(?![^\W_])", re.IGNORECASE)
        one = rf"[\[(*`]{{0,2}}{self._card.pattern}(?:\]\([^\s()]{{0,300}}\))?[\])*`]{{0,2}}"
        words = _GITLAB_WORDS if host == "gitlab" else _WORDS
        further = rf"(?:[ \t]*+(?:,[ \t]*+(?:and[ \t]++)?|and[ \t]++|&[ \t]*+){one})*+"
        self._closing = re.compile(
            rf"(?<!not )(?<!n't )(?<!n’t )(?<!partly )(?<!partially )\b(?:{words})(?::[ \t]*+|[ \t]++){one}{further}",
            re.IGNORECASE,
        )

    def in_branch(self, name: str) -> dict[int, bool]:
        return dict.fromkeys(self._numbers(name), False)

    def in_text(self, *texts: str) -> dict[int, bool]:
        """The cards' numbers in order, each with whether a closing word is before it."""
        text = "\n".join(_COMMENT.sub(" ", each[:LONGEST_TEXT]) for each in texts)
        found = dict.fromkeys(self._numbers(text), False)
        # A revert quotes the words of the change that it takes back.
        for phrase in () if text.startswith('Revert "') else self._closing.finditer(text):
            found |= dict.fromkeys(self._numbers(phrase[0]), True)
        return found

    def _numbers(self, text: str) -> Iterator[int]:
        return map(int, self._card.findall(text))
