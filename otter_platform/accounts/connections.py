"""Connections: the tokens with which assistants and scripts act for a person. A token can never manage them."""

from datetime import datetime
from typing import Annotated, Any, NotRequired

from pydantic import Field
from sqlalchemy import Connection, Row, delete, insert, select
from typing_extensions import TypedDict

from otter_platform.accounts.addresses import check_still_theirs
from otter_platform.accounts.idle_time import has_lapsed
from otter_platform.accounts.oauth.redirects import destination
from otter_platform.host.core import core
from otter_platform.model.argument_types import Name
from otter_platform.model.errors import NotFound
from otter_platform.model.ids import new_id, new_token, token_hash
from otter_platform.model.records import Board
from otter_platform.model.roles import ANYONE, VIEWER
from otter_platform.operations.context import Context
from otter_platform.storage.schema import connections
from otter_platform.storage.schema.access import oauth_grants

_WITH_GRANTS = select(connections, *oauth_grants.c["redirect_uri", "expires_at"]).outerjoin(oauth_grants)


class ConnectionView(TypedDict):
    id: str
    name: str
    board: str | None
    board_id: str | None
    read_only: bool
    unattended: bool
    oauth_client: str | None
    idle_minutes: float | None
    created_at: datetime
    last_activity: datetime
    age: float
    idle_time: float
    expired: bool
    token: NotRequired[str]


class Closed(TypedDict):
    status: str


@core.operation(
    "POST /api/connections", role=VIEWER, creates=True, in_person=True, secret=True, on_archived=True, irreversible=True
)
def create_connection(
    ctx: Context,
    name: Name = "Assistant",
    board: Annotated[Board | None, Field(description="the only board it may see")] = None,
    read_only: bool = False,
    idle_minutes: Annotated[float | None, Field(gt=0, le=10_000_000, description="expire after so long unused")] = None,
    unattended: Annotated[bool, Field(description="for your own script, not an assistant")] = False,
) -> ConnectionView:
    """Make a token that acts as you. It is shown once; send it as `Authorization: Bearer <token>`."""
    check_still_theirs(ctx.conn, ctx.person)
    token, connection_id = new_token("otter_"), new_id("k")
    row = {"id": connection_id, "token_hash": token_hash(token), "person_id": ctx.person.id, "name": name}
    scope = {"board_id": ctx.board_id, "read_only": read_only, "unattended": unattended, "idle_minutes": idle_minutes}
    ctx.conn.execute(insert(connections), {**row, **scope, "created_at": ctx.now, "last_activity": ctx.now})
    return {**show_connection(ctx, connection_id), "token": token}


@core.operation("GET /api/connections", role=ANYONE, in_person=True)
def list_connections(ctx: Context) -> list[ConnectionView]:
    """Your connections, newest first."""
    titles = {board.id: board.title for board in ctx.txn.visible_boards()}
    mine = _WITH_GRANTS.where(connections.c.person_id == ctx.person.id)
    return [_view(row, titles, ctx.now) for row in ctx.conn.execute(mine.order_by(connections.c.created_at.desc()))]


@core.operation("GET /api/connections/{id}", role=ANYONE, in_person=True)
def show_connection(ctx: Context, id: str) -> ConnectionView:
    """One of your connections. `age` and `idle_time` are in seconds."""
    for each in list_connections(ctx):
        if each["id"] == id:
            return each
    raise NotFound("no such connection.")


@core.operation("DELETE /api/connections/{id}", role=ANYONE, in_person=True, irreversible=True)
def close_connection(ctx: Context, id: str) -> Closed:
    """Make a connection's token stop working at once."""
    ctx.conn.execute(delete(connections).where(connections.c.id == show_connection(ctx, id)["id"]))
    return Closed(status="closed")


def count_active(conn: Connection, now: datetime) -> int:
    """Count the connections, of all people, that would be accepted now."""
    return sum(not _has_expired(row, now) for row in conn.execute(_WITH_GRANTS))


def _has_expired(row: Row[Any], now: datetime) -> bool:
    return has_lapsed(row, now) or (row.expires_at is not None and row.expires_at <= now)


def _view(row: Row[Any], titles: dict[str, str], now: datetime) -> ConnectionView:
    return ConnectionView(
        id=row.id,
        name=row.name,
        board=titles.get(row.board_id),
        board_id=row.board_id,
        read_only=row.read_only,
        unattended=row.unattended,
        oauth_client=row.redirect_uri and destination(row.redirect_uri),
        idle_minutes=row.idle_minutes,
        created_at=row.created_at,
        last_activity=row.last_activity,
        age=(now - row.created_at).total_seconds(),
        idle_time=(now - row.last_activity).total_seconds(),
        expired=_has_expired(row, now),
    )
