"""What a new board can start from."""

from typing import Literal

from otter_platform.model.list_kinds import ListKind

Preset = Literal["software"]

FIRST_LISTS: dict[str | None, dict[str, ListKind]] = {
    None: {"To do": "ready", "Doing": "started", "Done": "done"},
    "software": {
        "Triage": "triage",
        "Backlog": "backlog",
        "Ready": "ready",
        "Doing": "started",
        "Review": "started",
        "Done": "done",
        "Cancelled": "cancelled",
    },
}
