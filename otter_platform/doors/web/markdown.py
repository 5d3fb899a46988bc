"""Markdown as safe HTML, within a budget. A text that would cost more is shown plain.

A short text can ask for a great deal: a table fills in every missing cell, and a reference repeats its address.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

# A step is one try of the parser's rules, one cell of a table, or 20 characters of a link's address.
FREE_STEPS, CHARACTERS_FOR_A_STEP = 5_000, 3
_TAGS = {
    "a", "blockquote", "br", "code", "em", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "input", "li", "ol", "p", "pre",
    "s", "strong", "table", "tbody", "td", "th", "thead", "tr", "ul",
}  # fmt: skip
_MAYBE_AN_ADDRESS = re.compile(r"\w\.\w\w")


class _OverBudget(Exception):
    pass


@dataclass
class _Budget:
    steps: int

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise _OverBudget


@lru_cache(maxsize=64)
def markdown(text: str) -> Markup:
    parser, budget = _parser(), _Budget(FREE_STEPS + len(text) // CHARACTERS_FOR_A_STEP)
    try:
        budget.spend(3 * len(_MAYBE_AN_ADDRESS.findall(text)))
        tokens = parser.parse(text, {"budget": budget})
        attributes = (value for block in tokens for each in block.children or () for value in each.attrs.values())
        budget.spend(sum(len(str(value)) for value in attributes) // 20)
    except _OverBudget:
        return Markup('<p class="unformatted">{}</p>').format(text)
    safe = nh3.clean(
        parser.renderer.render(tokens, parser.options, {}),
        tags=_TAGS,
        attributes={"a": {"href", "title"}, "ol": {"start"}, "input": {"checked"}},
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": "", "aria-label": "Done"}},
        url_schemes={"http", "https", "mailto"},
        link_rel="noopener noreferrer nofollow",
    )
    return Markup(safe)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like", {"html": False, "breaks": True, "tasklists": True})
    parser.block.ruler.before("table", "budget", _count_block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.inline.ruler.before("text", "budget", _count_inline)
    parser.add_render_rule("image", _image_as_link)
    return parser


def _count_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A parser rule that matches nothing. It runs first, to charge a table to the budget before the table is built."""
    state.env["budget"].spend(1)
    second = state.src[state.bMarks[line + 1] : state.eMarks[line + 1]] if line + 1 < end and not silent else ""
    if "|" in second and not second.strip(" \t|:-"):
        rows = next((each for each in range(line, end) if state.isEmpty(each)), end) - line
        state.env["budget"].spend((second.count("|") + 1) * rows)
    return False


def _count_inline(state: StateInline, _silent: bool) -> bool:
    state.env["budget"].spend(1)
    return False


def _image_as_link(_renderer: object, tokens: Sequence[Token], index: int, *_rest: object) -> str:
    """Loading an image would tell its host who read the card, and when."""
    source = tokens[index].attrGet("src")
    return f'<a href="{escape(source)}">{escape(tokens[index].content or source)}</a>'
