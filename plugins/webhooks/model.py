"""The plugin and its tables."""

from datetime import datetime
from typing import Annotated, Literal

from sqlalchemy import JSON, BigInteger, ForeignKey, Integer, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import BoardId, Context, Plugin, RowId, Table

Format = Literal["json", "slack"]
WebhookId = Annotated[str, mapped_column(Text, ForeignKey("webhooks_webhook.id", ondelete="CASCADE"))]

plugin = Plugin(
    "webhooks",
    title="Webhooks",
    description="Post the board's changes to Slack, or as signed JSON to any service.",
    api=1,
    bare_names=True,
)


class Webhook(Table, plugin=plugin, exported=False):
    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    url: Mapped[str]  # may be a secret in itself, as Slack's are: history and logs get only the host
    host: Mapped[str]
    secret: Mapped[str]
    format: Mapped[Format] = mapped_column(Text)
    events: Mapped[list[str]] = mapped_column(JSON)
    enabled: Mapped[bool]
    created_at: Mapped[datetime]
    timed_out_at: Mapped[datetime | None]
    paced_until: Mapped[datetime | None]  # for the rate limit: when the time allotted to the messages already sent ends


class Pending(Table, plugin=plugin, exported=False):
    """An event still to be delivered to a webhook. A retry sends only these, so it repeats no successful delivery."""

    webhook_id: Mapped[WebhookId] = mapped_column(primary_key=True)
    seq: Mapped[int] = mapped_column(BigInteger, primary_key=True)


class Delivery(Table, plugin=plugin, exported=False):
    """One attempt, in the log."""

    serial: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    webhook_id: Mapped[WebhookId] = mapped_column(index=True)
    at: Mapped[datetime]
    seq: Mapped[int] = mapped_column(BigInteger)
    event: Mapped[str]
    attempt: Mapped[int]
    outcome: Mapped[str]
    status: Mapped[int | None]
    error: Mapped[str | None]


def webhooks_of(ctx: Context) -> list[Webhook]:
    ours = select(Webhook).where(Webhook.board_id == ctx.board.id)
    return list(ctx.db.scalars(ours.order_by(Webhook.created_at, Webhook.id)))
