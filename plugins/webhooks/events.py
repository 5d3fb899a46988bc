"""Which events a webhook can ask for, and which it gets."""

import re
from fnmatch import fnmatchcase
from typing import Annotated

from pydantic import AfterValidator, Field

from otter_platform.api import Event, check_event_pattern
from otter_plugins.webhooks.model import Webhook

TEST = "webhooks.test"


def _a_pattern(text: str) -> str:
    if not re.fullmatch(r"\*|\w+(\.\w+)*\.(\w+|\*)", text, re.ASCII):
        raise ValueError("must be an event type such as card.moved, a family such as card.*, or * for all")
    return check_event_pattern(text)


Patterns = Annotated[
    list[Annotated[str, Field(max_length=100), AfterValidator(_a_pattern)]],
    Field(max_length=50, description="types such as card.moved, families such as card.*, or * for all"),
    AfterValidator(lambda patterns: list(dict.fromkeys(patterns)) if patterns and "*" not in patterns else ["*"]),
]


def wants(webhook: Webhook, event: Event) -> bool:
    if event.type.startswith("webhooks."):
        # Events about webhooks are not sent, except a webhook's own test, so that no receiver learns of another.
        return event.type == TEST and event.after["webhook_id"] == webhook.id
    return webhook.enabled and any(fnmatchcase(event.type, pattern) for pattern in webhook.events)
