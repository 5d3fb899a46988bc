"""A plugin that asks. It is a module of its own so that a real `otter serve` can load it too."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, field_validator

from otter_platform.api import ADMIN, MEMBER, OWNER, Card, Context, Plugin

plugin = Plugin("asking", title="Asking", api=1, on_by_default=True)
DEPLOYED: list[str] = []  # stands for something that no rollback takes back


class Estimate(BaseModel):
    """How big is this card?"""

    points: Annotated[int, Field(ge=1, le=13, description="a day is 2")]
    risk: Literal["low", "high"] = "low"
    teams: list[Literal["web", "data"]] = []
    urgent: bool = False
    note: str | None = None

    @field_validator("points")
    @classmethod
    def _not_four(cls, points: int) -> int:
        if points == 4:
            raise ValueError("is not on the scale")
        return points


@plugin.operation("POST /api/cards/{card}/estimate", role=MEMBER)
def estimate(ctx: Context, card: Card) -> dict[str, Any]:
    """Have the person estimate a card."""
    ctx.call("edit_card", card=card, add_labels=["asked"])
    answer = ctx.ask(Estimate)
    if answer.data:
        ctx.call("edit_card", card=card, description=f"{answer.data.points} points")
    return {"action": answer.action, "data": answer.data}


@plugin.operation("POST /api/boards/{board}/deploy", role=MEMBER, confirm=True)
def deploy(ctx: Context) -> dict[str, bool]:
    """Deploy what is done."""
    DEPLOYED.append(ctx.board.id)
    return {"deployed": True}


@plugin.operation("POST /api/boards/{board}/onboard", role=OWNER)
def onboard(ctx: Context, emails: list[str]) -> dict[str, int]:
    """Add people, with a card for each."""
    for email in emails:
        ctx.call("add_card", title=f"Welcome {email}")
        try:
            ctx.call("add_member", email=email)
        except Exception:
            continue
    return {"added": len(emails)}


@plugin.operation("POST /api/boards/{board}/tidy", role=MEMBER, writes=False, slow=True)
def tidy(ctx: Context) -> dict[str, Any]:
    """A slow read that goes on to write."""
    with ctx.outside() as work, work.writing() as inside:
        inside.record(inside.board, "tidied the board", undo=None)
    return {}


@plugin.operation("POST /api/asking/reset", role=ADMIN)
def reset(ctx: Context) -> dict[str, bool]:
    """Reset the server's estimates."""
    return {"reset": True}
