"""The bell in the top bar, and the inbox's page."""

from collections.abc import Mapping
from typing import Any

from otter_platform.api import Context, Person, mail_is_set_up
from otter_plugins.notifications.from_plugins import notifications_buttons
from otter_plugins.notifications.inbox import unread_count
from otter_plugins.notifications.model import MailChoice, plugin
from otter_plugins.notifications.operations import my_notifications


@plugin.panel("top_bar", "bell.html")
def bell(ctx: Context, person: Person) -> dict[str, Any] | None:
    boards = ctx.boards()
    return {"unread": unread_count(ctx, boards)} if boards else None


@plugin.panel("page", "inbox.html", title="Inbox")
def inbox(ctx: Context, query: Mapping[str, str]) -> dict[str, Any]:
    found = ctx.call(my_notifications, offset=query.get("offset"))
    buttons = ctx.call_hook(notifications_buttons, entries=found["notifications"])
    return {
        **found,
        "buttons": {entry_id: its for given in buttons for entry_id, its in given.items()},
        "can_mail": mail_is_set_up(ctx),
        "wants_mail": ctx.db.get(MailChoice, ctx.person.id) is not None,
    }
