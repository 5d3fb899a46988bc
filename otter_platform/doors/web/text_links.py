"""Markdown in which the words that plugins know, such as a card's number, have become links."""

import html
import logging
import re
from collections.abc import Mapping

from flask import g
from markupsafe import Markup, escape

from otter_platform.doors.web.markdown import markdown
from otter_platform.host.contributions import TextLink
from otter_platform.host.platform import platform_of
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)

# HTML allows a bare > inside a quoted attribute, such as a link's title.
_LINK_CODE_OR_TAG = re.compile(r'(<a[ >].*?</a>|<code>.*?</code>|<(?:[^>"]|"[^"]*")*>)', re.DOTALL)


def linked_markdown(text: str) -> Markup:
    """The `markdown` filter of a page."""
    ctx: Context | None = g.get("ctx")
    links = _links_in(ctx, text) if ctx and ctx.board_id else {}
    if not links:
        return markdown(text)
    words = "|".join(map(re.escape, sorted(links, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![\w&/#-])(?:{words})(?![\w-])", re.ASCII)
    parts = _LINK_CODE_OR_TAG.split(str(markdown(text)))
    parts[::2] = [pattern.sub(lambda word: links[word[0]], each) for each in parts[::2]]
    return Markup("".join(parts))


def _links_in(ctx: Context, text: str) -> dict[str, str]:
    """By word, both as HTML."""
    links = {}
    for hook in platform_of(ctx).plugins.hooks("otter_text_links", ctx.board):
        try:
            with ctx.txn.surviving_errors():
                given: Mapping[str, TextLink] = hook(ctx=ctx.for_plugin(hook.plugin), text=text) or {}
            for word, link in given.items():
                if word and link.url.startswith(("/", "https://", "http://")):
                    anchor = f'<a href="{escape(link.url)}" title="{escape(link.title)}">{escape(word)}</a>'
                    links[html.escape(word, quote=False)] = anchor
        except Exception:
            log.exception("The plugin %s failed in otter_text_links", hook.plugin)
    return links
