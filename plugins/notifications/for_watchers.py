"""Telling a card's watchers of its changes."""

from otter_platform.api import Context, Event
from otter_plugins.notifications.causes import name_of_actor, notify
from otter_plugins.notifications.model import CHANGED, Watcher, plugin
from otter_plugins.notifications.watching import watchers_of

LONGEST_TEXT = 300
_WATCHED = ("card.edited", "card.moved", "card.ticked", "card.archived", "card.restored")


@plugin.hook(events=_WATCHED, only_for=[Watcher.card_id])
def otter_on_event(ctx: Context, event: Event) -> None:
    is_reordering = event.type == "card.moved" and event.before["list_id"] == event.after["list_id"]
    if not is_reordering and (watchers := watchers_of(ctx, card_id := event.card_id or "")):
        text = f"{name_of_actor(ctx, event)} {event.action}"
        for member in ctx.members() if "assignees" in event.after else ():
            text = text.replace(member.email, member.name or member.email)
        text = text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"
        notify(ctx, event, CHANGED, card_id, {card_id: [each.email for each in watchers]}, text=text)
