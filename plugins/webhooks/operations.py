"""Managing a board's webhooks. Even reading is for owners, because a URL can be a secret."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import OWNER, Conflict, Context, call, check_url
from otter_plugins.webhooks import log
from otter_plugins.webhooks.delivery import set_enabled
from otter_plugins.webhooks.events import TEST, Patterns
from otter_plugins.webhooks.model import Format, Webhook, plugin, webhooks_of
from otter_plugins.webhooks.signing import message_id, new_secret

MOST_ON_BOARD = 10
Url = Annotated[str, Field(max_length=2_000, description="where to post", examples=["https://hooks.invalid/otter"])]
FormatArgument = Annotated[Format, Field(description='slack posts {"text": ...}', examples=["slack"])]


class WebhookView(TypedDict):
    id: str
    url: str
    host: str
    format: Format
    events: list[str]
    enabled: bool
    created_at: datetime


class NewWebhook(WebhookView):
    secret: str


class Queued(TypedDict):
    message_id: str


class Removed(TypedDict):
    id: str
    deleted: bool


def _adding(ctx: Context, url: str) -> str:
    return f"Send the board's changes, with the text of its cards, to {check_url(ctx, url.strip())} from now on."


def _widening(webhook: Webhook, events: list[str] | None, format: str | None, enabled: bool | None) -> str | None:
    if enabled and not webhook.enabled:
        return f"Start sending the board's changes to {webhook.host} again."
    more_events = "*" not in webhook.events and not set(events or ()) <= set(webhook.events)
    more_text = format == "json" and webhook.format != "json"
    return f"Send more of the board's changes to {webhook.host}." if more_events or more_text else None


def _removing(webhook: Webhook) -> str:
    return f"Delete the webhook to {webhook.host} for good, with its secret and its log."


@plugin.operation(
    "POST /api/boards/{board}/webhooks", role=OWNER, confirm=_adding, gives_access=True, creates=True, secret=True
)
def add_webhook(ctx: Context, url: Url, events: Patterns | None = None, format: Format = "json") -> NewWebhook:
    """Post the board's changes to a URL from now on: all of them, or only some events. The format slack suits a
    Slack incoming webhook. The reply holds the signing secret, which is never shown again."""
    host = check_url(ctx, url.strip())
    if len(webhooks_of(ctx)) >= MOST_ON_BOARD:
        raise Conflict(f"A board can have {MOST_ON_BOARD} webhooks. Remove one first.")
    chosen = {"url": url.strip(), "host": host, "format": format, "events": events or ["*"]}
    webhook = Webhook(**chosen, board_id=ctx.board.id, secret=new_secret(), enabled=True, created_at=ctx.now)
    ctx.db.add(webhook)
    ctx.db.flush()
    ctx.record(
        ctx.board,
        f"added a webhook to {host}",
        type="webhooks.added",
        after={"webhook_id": webhook.id},
        touches=[f"webhook.{webhook.id}"],
        undo=call(remove_webhook, webhook=webhook),
    )
    return NewWebhook(**_view(webhook), secret=webhook.secret)


@plugin.operation("GET /api/boards/{board}/webhooks", role=OWNER)
def list_webhooks(ctx: Context) -> list[WebhookView]:
    """A board's webhooks, oldest first, without their secrets."""
    return [_view(webhook) for webhook in webhooks_of(ctx)]


@plugin.operation("PATCH /api/webhooks/{webhook}", role=OWNER, confirm=_widening, gives_access=True, secret=True)
def edit_webhook(
    ctx: Context,
    webhook: Webhook,
    events: Patterns | None = None,
    format: FormatArgument | None = None,
    enabled: bool | None = None,
) -> WebhookView:
    """Change a webhook's events or format, or disable or enable it. For another URL, add a new webhook."""
    wanted: dict[str, Any] = {"events": events, "format": format, "enabled": enabled}
    after = {field: value for field, value in wanted.items() if value not in (None, getattr(webhook, field))}
    if before := {field: getattr(webhook, field) for field in after}:
        webhook.events, webhook.format = events or webhook.events, format or webhook.format
        set_enabled(ctx, webhook, after.get("enabled", webhook.enabled))
        verb = "changed" if set(after) != {"enabled"} else "enabled" if enabled else "disabled"
        ctx.record(
            ctx.board,
            f"{verb} the webhook to {webhook.host}",
            type="webhooks.edited",
            before={"webhook_id": webhook.id, **before},
            after={"webhook_id": webhook.id, **after},
            touches=[f"webhook.{webhook.id}"],
            undo=call(edit_webhook, webhook=webhook, **before),
        )
    return _view(webhook)


@plugin.operation("POST /api/webhooks/{webhook}/test", role=OWNER, irreversible=True)
def test_webhook(ctx: Context, webhook: Webhook) -> Queued:
    """Send a webhook one test message, in the background. webhook_deliveries then shows how it went."""
    event = ctx.record(
        ctx.board,
        f"tested the webhook to {webhook.host}",
        type=TEST,
        after={"webhook_id": webhook.id},
        touches=["webhook_test"],
        undo=None,
    )
    return Queued(message_id=message_id(webhook.id, event.seq))


@plugin.operation("GET /api/webhooks/{webhook}/deliveries", role=OWNER)
def webhook_deliveries(
    ctx: Context, webhook: Webhook, limit: Annotated[int, Field(ge=1, le=log.KEPT)] = 20
) -> list[log.DeliveryView]:
    """A webhook's latest attempts, newest first, each with the receiver's status or the error."""
    return log.latest(ctx, [webhook.id], limit)[webhook.id]


# No undo: it would have to keep the URL and the secret in the board's history.
@plugin.operation("DELETE /api/webhooks/{webhook}", role=OWNER, irreversible=True, confirm=_removing, on_archived=True)
def remove_webhook(ctx: Context, webhook: Webhook) -> Removed:
    """Delete a webhook for good, with its secret and its log."""
    ctx.db.delete(webhook)
    ctx.record(
        ctx.board,
        f"removed the webhook to {webhook.host}",
        type="webhooks.removed",
        before={"webhook_id": webhook.id},
        touches=[f"webhook.{webhook.id}"],
        undo=None,
    )
    return Removed(id=webhook.id, deleted=True)


def _view(webhook: Webhook) -> WebhookView:
    return WebhookView(
        id=webhook.id,
        url=webhook.url,
        host=webhook.host,
        format=webhook.format,
        events=webhook.events,
        enabled=webhook.enabled,
        created_at=webhook.created_at,
    )
