"""Highlighting the members that a comment @mentions."""

import re

from markupsafe import Markup

from otter_platform.api import Mentions as FoundMentions

# HTML allows a bare > inside a quoted attribute, such as a link's title.
_CODE_OR_TAG = re.compile(r'(<code>.*?</code>|<(?:[^>"]|"[^"]*")*>)', re.DOTALL)


class Mentions(FoundMentions):
    def marked(self, html: Markup) -> Markup:
        """Rendered Markdown, with each mention highlighted."""
        parts = _CODE_OR_TAG.split(str(html))
        parts[::2] = [self.pattern.sub(self._mark, words) for words in parts[::2]]
        return Markup("".join(parts))

    def _mark(self, match: re.Match[str]) -> str:
        if (member := self.member_in(match)) is None:
            return match[0]
        return str(Markup('<span class="comments-mention" title="{}">{}</span>').format(member.email, match[0]))
