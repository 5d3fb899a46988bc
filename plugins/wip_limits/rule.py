"""No card may enter a full list."""

from otter_platform.api import Context, Event
from otter_plugins.wip_limits.model import limit_of, plugin


@plugin.hook(events=["card.added", "card.moved", "card.restored", "card.arrived"])
def otter_check_change(ctx: Context, event: Event) -> str | None:
    list_id = event.after["list_id"]
    if event.type == "card.moved" and event.before["list_id"] == list_id:
        return None
    if (limit := limit_of(ctx, list_id)) is None:
        return None
    # The count already has this card, and the board's lock keeps every other writer from changing it.
    count = next(each["total"] for each in ctx.call("list_lists") if each["id"] == list_id)
    if count <= limit:
        return None
    return (
        f'The list "{event.after["list"]}" has no room: its limit is {limit} {"card" if limit == 1 else "cards"}. '
        "Move a card out of it first, or ask an owner to raise the limit."
    )
