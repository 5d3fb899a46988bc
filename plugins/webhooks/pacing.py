"""Sending to each receiver no faster than it can take."""

from datetime import timedelta

from sqlalchemy import func, select

from otter_platform.api import Context
from otter_plugins.webhooks.model import Format, Pending, Webhook

# The time that one message uses up, and how many may go at once after a quiet spell. Slack takes one a second.
GAP: dict[Format, timedelta] = {"slack": timedelta(seconds=1), "json": timedelta(milliseconds=100)}
BURST: dict[Format, int] = {"slack": 1, "json": 50}
LONGEST_PAUSE = timedelta(hours=6)


def reserve_slot(ctx: Context, webhook: Webhook, seq: int) -> float:
    """Gives 0 if the event may be sent now, and then counts it as sent. Otherwise gives the seconds to wait."""
    gap, used_until = GAP[webhook.format], max(webhook.paced_until or ctx.now, ctx.now)
    wait = used_until - _head_start(webhook) - ctx.now
    if wait <= timedelta(0):
        webhook.paced_until = used_until + gap
        return 0
    # Each waiting event wakes about when its turn comes, so that they arrive in order and do not all try at once.
    ahead = ctx.db.scalar(select(func.count()).where(Pending.webhook_id == webhook.id, Pending.seq < seq)) or 0
    return (wait + gap * ahead).total_seconds()


def pause(ctx: Context, webhook: Webhook, seconds: float) -> float:
    """Send nothing for as long as the receiver has asked. Gives the seconds that the pause lasts."""
    length = min(max(timedelta(seconds=seconds), timedelta(seconds=1)), LONGEST_PAUSE)
    webhook.paced_until = max(webhook.paced_until or ctx.now, ctx.now + length + _head_start(webhook))
    return length.total_seconds()


def _head_start(webhook: Webhook) -> timedelta:
    return GAP[webhook.format] * (BURST[webhook.format] - 1)
