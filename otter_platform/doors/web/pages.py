"""What every page has in common: its caller, its snapshot, its templates and its headers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast
from urllib.parse import urlencode

from flask import Response, current_app, g, request

from otter_platform.accounts.identity import identify
from otter_platform.doors.requests import current_visit
from otter_platform.doors.web.advice import advice_on
from otter_platform.doors.web.card_fields import ShownFields
from otter_platform.doors.web.filter_links import refiltered, with_term
from otter_platform.doors.web.panels import PluginParts
from otter_platform.doors.web.rendering import FOLDER, rights, templates_in
from otter_platform.doors.web.versioned import static_files
from otter_platform.host.platform import Platform
from otter_platform.model.records import Caller
from otter_platform.operations.context import Context

EXTENSION = "otter.web"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # Some addresses hold a one-time link.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def current_platform() -> Platform:
    return cast(Platform, current_app.extensions[EXTENSION])


def current_caller() -> Caller:
    return identify(current_platform(), current_visit().credentials)


@contextmanager
def reading(board_id: str | None = None) -> Iterator[Context]:
    """Open a read context for a page. A page that is rendered inside it can include the plugins' panels."""
    with current_platform().dispatcher.reading(current_caller(), board_id) as ctx:
        g.ctx, ctx.invocation.draws_page = ctx, True
        try:
            yield ctx
        finally:
            del g.ctx


def board_page(template: str, ctx: Context, view: dict[str, Any] | None = None, /, **values: Any) -> Response:
    """A page about `ctx.board`. `view` is show_board's reply, if the caller has it already."""
    g.ctx = ctx
    view = view or ctx.call("show_board", limit=1)
    allowed = rights(ctx)
    return page(
        template,
        ctx.caller,
        board=view,
        seq=ctx.last_seq(),
        today=ctx.board.today,
        advice_on=partial(advice_on, ctx),
        names={each["email"]: each.get("name", each["email"]) for each in view["members"]},
        label_colors={each["name"]: each["color"] for each in view["labels"]},
        can_manage=allowed["is_owner"] and allowed["can_edit"],
        **allowed,
        **values,
    )


def page(template: str, caller: Caller | None, /, *, status: int = 200, **values: Any) -> Response:
    credentials, features = current_visit().credentials, current_platform().features
    common: dict[str, Any] = {
        "me": caller.person if caller else None,
        "can_sign_out": bool(credentials.cookie) and credentials.proxy_claim is None,
        "address": address,
        "refiltered": refiltered,
        "with_term": with_term,
        "static": static_files(features.folders).address(),
        "path": request.path,
        "from_plugins": None,
    }
    if "ctx" in g:
        common |= {"from_plugins": PluginParts(g.ctx), "call": g.ctx.call, "card_fields": ShownFields(g.ctx)}
        for each in features.hook.template_values(ctx=g.ctx):
            common |= each
    html = templates_in(FOLDER, features.folders).get_template(template).render(common | values)
    return Response(html.encode(errors="replace"), status, HEADERS, "text/html")


def redirect_to(path: str) -> Response:
    return Response(status=303, headers={**HEADERS, "Location": path})


def address(path: str, **query: str | None) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given)}" if given else path
