"""The delivery log: each webhook's latest attempts, with no bodies."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import delete, func, select
from typing_extensions import TypedDict

from otter_platform.api import Context, Event
from otter_plugins.webhooks.model import Delivery, Webhook
from otter_plugins.webhooks.signing import message_id

KEPT = 100
Outcome = Literal["delivered", "retrying", "failed", "gone"]


class DeliveryView(TypedDict):
    at: datetime
    event: str
    message_id: str
    attempt: int
    outcome: str
    status: int | None
    error: str | None


def add(
    ctx: Context, webhook: Webhook, event: Event, attempt: int, outcome: Outcome, status: int | None, error: str | None
) -> None:
    what = {"webhook_id": webhook.id, "seq": event.seq, "event": event.type}
    ctx.db.add(Delivery(**what, at=ctx.now, attempt=attempt, outcome=outcome, status=status, error=error))
    its = Delivery.webhook_id == webhook.id
    kept = select(Delivery.serial).where(its).order_by(Delivery.serial.desc()).limit(KEPT)
    ctx.db.execute(delete(Delivery).where(its, Delivery.serial.not_in(kept)))


def latest(ctx: Context, webhook_ids: Sequence[str], limit: int) -> dict[str, list[DeliveryView]]:
    """Each webhook's last attempts, newest first."""
    age = func.row_number().over(partition_by=Delivery.webhook_id, order_by=Delivery.serial.desc()).label("age")
    aged = select(Delivery.__table__, age).where(Delivery.webhook_id.in_(webhook_ids)).subquery()
    found: dict[str, list[DeliveryView]] = {webhook_id: [] for webhook_id in webhook_ids}
    for row in ctx.db.execute(select(aged).where(aged.c.age <= limit).order_by(aged.c.age)):
        found[row.webhook_id].append(
            DeliveryView(
                at=row.at,
                event=row.event,
                message_id=message_id(row.webhook_id, row.seq),
                attempt=row.attempt,
                outcome=row.outcome,
                status=row.status,
                error=row.error,
            )
        )
    return found
