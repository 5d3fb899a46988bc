"""The addresses of the links that change the filter: its presets, and the people's avatars."""

import re
from urllib.parse import urlencode

from flask import request

_OF_THE_RESULTS = ("q", "page", "after", "before", "shown", "back")  # the rest of an address says how to show them
_PART = re.compile(r'(?:"[^"]*"?|[^\s"])+')
_RIVALS = (re.compile(r'assignee:("[^"]*"|[^\s()"]+)'), re.compile("due:week|is:overdue"))


def with_term(typed: str, term: str) -> str:
    """Switch a term on or off. It takes the place of any that would leave no card fitting both."""
    parts = _PART.findall(typed)
    if term in parts:
        return " ".join(each for each in parts if each != term)
    if "OR" in parts:
        return f"({typed}) {term}"
    rivals = [each for each in _RIVALS if each.fullmatch(term)]
    return " ".join([*(part for part in parts if not any(each.fullmatch(part) for each in rivals)), term])


def refiltered(path: str, q: str) -> str:
    """The same view, with the same sort and grouping, under another filter."""
    kept = [(name, value) for name, value in request.args.items(multi=True) if name not in _OF_THE_RESULTS]
    query = urlencode([("q", q), *kept] if q else kept)
    return f"{path}?{query}" if query else path
