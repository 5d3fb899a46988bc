"""What every page has in common: its caller, its snapshot, its templates and its headers."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlencode

from flask import Response, current_app, request
from jinja2 import Environment, FileSystemLoader

from otter_platform.accounts.identity import identify
from otter_platform.doors.requests import current_visit
from otter_platform.doors.web.formatting import FILTERS
from otter_platform.kernel.context import Context
from otter_platform.kernel.platform import Platform
from otter_platform.kernel.records import Caller
from otter_platform.kernel.roles import MEMBER, OWNER

FOLDER = Path(__file__).parent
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


def reading(board_id: str | None = None) -> AbstractContextManager[Context]:
    return current_platform().dispatcher.reading(current_caller(), board_id)


def page(template: str, caller: Caller | None, /, *, status: int = 200, **values: Any) -> Response:
    credentials = current_visit().credentials
    html = (
        templates_in(FOLDER)
        .get_template(template)
        .render(
            me=caller.person if caller else None,
            can_sign_out=bool(credentials.cookie) and credentials.proxy_claim is None,
            path=request.path,
            address=address,
            modules=_modules(),
            **values,
        )
    )
    return Response(html.encode(errors="replace"), status, HEADERS, "text/html")


def redirect_to(path: str) -> Response:
    return Response(status=303, headers={**HEADERS, "Location": path})


def address(path: str, **query: str | None) -> str:
    given = {name: value for name, value in query.items() if value}
    return f"{path}?{urlencode(given)}" if given else path


def rights(ctx: Context) -> dict[str, bool]:
    """Which controls to show. The dispatcher decides what is allowed."""
    is_open = not (ctx.board.archived or ctx.caller.read_only)
    return {"can_edit": is_open and ctx.board.role.covers(MEMBER), "is_owner": ctx.board.role is OWNER}


@cache
def templates_in(folder: Path) -> Environment:
    """Each folder has an environment of its own, so no plugin can replace another's template or the core's."""
    environment = Environment(
        loader=FileSystemLoader(folder / "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(FILTERS)
    return environment


@cache
def _modules() -> list[str]:
    return sorted(path.name for path in (FOLDER / "static" / "js").glob("*.js"))
