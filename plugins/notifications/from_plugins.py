"""The hook by which other plugins add their own kinds of notification."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from otter_platform.api import Context, Event
from otter_plugins.notifications.causes import notify
from otter_plugins.notifications.model import OWN_KINDS, plugin

log = logging.getLogger(__name__)


class Notice(BaseModel):
    model_config = ConfigDict(extra="forbid")

    kind: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,49}$")]
    to: list[str]
    text: Annotated[str, Field(min_length=1, max_length=300)]
    own: bool = False  # also for the person whose assistant caused the event


_NOTICES = TypeAdapter(list[Notice])


@plugin.hookspec
def notifications_for_event(ctx: Context, event: Event) -> Iterable[Mapping[str, Any]] | None:
    """Whom to tell about an event on a card. Each notice has a `kind` of your own, the emails that it goes `to`, and
    its `text`."""


@plugin.hookspec
def notifications_buttons(
    ctx: Context, entries: Sequence[Mapping[str, Any]]
) -> Mapping[str, Sequence[Mapping[str, Any]]] | None:
    """Buttons for the inbox's entries, by the entry's id. Each has a `label`, an `operation` and its `arguments`."""


@plugin.hook
def otter_on_event(ctx: Context, event: Event) -> None:
    for given in ctx.call_hook(notifications_for_event, event=event) if event.card_id else ():
        try:
            notices = _NOTICES.validate_python(given)
        except ValidationError as error:
            log.warning("A plugin's notifications_for_event gave what cannot be shown, for %s: %s", event.type, error)
            continue
        for notice in notices:
            # The inbox treats its own kinds specially, so another plugin's may not pass for one.
            kind = f"plugin_{notice.kind}" if notice.kind in OWN_KINDS else notice.kind
            topic = f"{event.board_id}:{notice.text}"
            notify(ctx, event, kind, topic, {event.card_id or "": set(notice.to)}, notice.own, text=notice.text)
