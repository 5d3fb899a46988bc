"""Where fields appear besides the card: in the board's settings."""

from typing import Any

from otter_platform.api import Board, Context
from otter_plugins.fields.model import plugin
from otter_plugins.fields.operations import list_fields

KINDS = {
    "text": "Text", "number": "Number", "date": "Date", "choice": "Choice", "choices": "Several choices",
    "person": "Person", "checkbox": "Checkbox", "url": "Web address",
}  # fmt: skip


@plugin.panel("settings", "settings.html", title="Fields")
def settings(ctx: Context, board: Board) -> dict[str, Any]:
    return {"fields": list_fields(ctx), "kinds": KINDS}
