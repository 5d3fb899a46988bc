"""A plugin with a panel in every slot. A card's title can ask its panel to fail."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import text

from otter_platform.api import MEMBER, Board, BoardList, Card, Context, Plugin


class ParcelSettings(BaseModel):
    insured: bool = False
    heaviest: int | None = Field(default=20, ge=1, description="Heaviest parcel")
    carrier: Literal["post", "courier"] = "post"
    depots: list[str] = []


plugin = Plugin("parcel", title="Parcels", api=1, board_settings=ParcelSettings)


@plugin.operation("POST /api/cards/{card}/parcel", role=MEMBER)
def send(
    ctx: Context,
    card: Card,
    boxes: int,
    weight: float | None = 1.0,
    fragile: bool = True,
    floors: list[int] | None = None,
    along_with: Card | None = None,
) -> dict[str, Any]:
    """Say what arrived."""
    return {"card": card.title, "along_with": along_with and along_with.title}


@plugin.operation("POST /api/boards/{board}/lists/{list_name}/parcel", role=MEMBER)
def collect(ctx: Context, list_name: BoardList) -> dict[str, str]:
    """Say which list it was."""
    return {"name": list_name.name}


@plugin.panel("card_body", "body.html", title="Parcel")
def body(ctx: Context, card: Card) -> dict[str, Any] | None:
    if card.title == "fail in Python":
        raise RuntimeError("a secret cause")
    if card.title == "fail in SQL":
        ctx.conn.execute(text("SELECT * FROM no_such_table"))
    return None if card.title == "show nothing" else {"divisor": 0 if card.title == "fail in the template" else 1}


# Named like one of the core's templates, which it must not replace.
@plugin.panel("card_sidebar", "base.html")
def sidebar(ctx: Context, card: Card) -> dict[str, Any]:
    return {"carrier": ctx.settings(ParcelSettings).carrier}


@plugin.panel("list_header", "list.html")
def list_header(ctx: Context, board_list: BoardList) -> dict[str, Any]:
    return {}


@plugin.panel("settings", "settings.html")
def settings(ctx: Context, board: Board) -> dict[str, Any]:
    return {}
