"""The core's tables. A change here needs a revision in `migrations/versions`.

A `*_key` column holds its neighbour with case and spacing evened out, because the two databases fold case differently.
"""

from otter_platform.storage.schema import approvals, imports
from otter_platform.storage.schema.access import connections
from otter_platform.storage.schema.accounts import account_links, people, sign_in_failures, sign_ins
from otter_platform.storage.schema.base import metadata
from otter_platform.storage.schema.content import (
    boards,
    card_assignees,
    card_labels,
    cards,
    invitations,
    labels,
    lists,
    members,
)
from otter_platform.storage.schema.history import activity, idempotency_keys, jobs, schedules
from otter_platform.storage.schema.plugins import board_plugins, known_plugins

__all__ = [
    "account_links",
    "activity",
    "approvals",
    "board_plugins",
    "boards",
    "card_assignees",
    "card_labels",
    "cards",
    "connections",
    "idempotency_keys",
    "imports",
    "invitations",
    "jobs",
    "known_plugins",
    "labels",
    "lists",
    "members",
    "metadata",
    "people",
    "schedules",
    "sign_in_failures",
    "sign_ins",
]
