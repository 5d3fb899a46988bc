"""Importers: other tools' exports, and any spreadsheet, read into the export document."""

from otter_platform.api import ImportFile, Plugin, Reading

plugin = Plugin(
    "importers",
    title="Importers",
    description="Bring in a board from Trello, Jira, Linear, Asana, GitHub or a spreadsheet.",
    api=1,
    per_board=False,
)


@plugin.hook
def otter_read_board(file: ImportFile) -> Reading | None:
    from otter_plugins.importers.reading import read  # most processes never import a board

    return read(file)
