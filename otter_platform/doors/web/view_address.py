"""Which view of a board's cards a request shows: the one at its own address, or the one under its open card."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from flask import request

from otter_platform.host.layouts import layouts
from otter_platform.operations.context import Context
from otter_platform.operations.validation import check_storable


@dataclass(frozen=True)
class ViewAddress:
    layout: str  # "board", "table", or a plugin's name
    path: str
    query: Mapping[str, str]

    def __call__(self, **changes: object) -> str:
        """This view's address, with some parameters changed. An empty value leaves one out."""
        given = {name: value for name, value in {**self.query, **changes}.items() if value}
        return f"{self.path}?{urlencode(given)}" if given else self.path


def view_address(ctx: Context) -> ViewAddress:
    path, query = request.path, request.args.to_dict()
    if path.startswith("/cards/"):
        path, _, rest = query.get("back", "").partition("?")
        query = dict(parse_qsl(rest))
    paths = layouts(ctx)
    if not (layout := next((name for name in paths if paths[name] == path), None)):
        layout, query = "board", {"q": request.args.get("q", "")}
    query.pop("shown", None)  # a refresh adds this to the address that it fetches
    check_storable(query | {"q": ""})  # a filter that cannot be read is explained beside its box
    return ViewAddress(layout, paths[layout], query)
