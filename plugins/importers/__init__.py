"""Importers: other tools' exports, and any spreadsheet, read into the export document."""

from typing import Any

from otter_platform.api import Context, ImportFile, Person, Plugin, Reading

plugin = Plugin(
    "importers",
    title="Importers",
    description="Bring in a board from Trello, Jira, Linear, GitHub, a dozen other tools, or any spreadsheet.",
    api=1,
    per_board=False,
)


@plugin.hook
def otter_read_board(file: ImportFile) -> Reading | None:
    from otter_plugins.importers.reading import read  # most processes never import a board

    return read(file)


@plugin.panel("import", "sources.html", title="Getting the file")
def sources(ctx: Context, person: Person) -> dict[str, Any]:
    return {}
