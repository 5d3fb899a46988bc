"""Hooks for a board that arrives. They get no database, and also run for a preview."""

from collections.abc import Iterable, Mapping
from typing import Any

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.model.import_files import ImportFile, Reading


@hookspec
def otter_read_board(file: ImportFile) -> Reading | None:
    """When a file is imported that is not an export: the board in it, or None if the format is not yours.

    Raise BadInput, TooLarge or NeedsChoice for a file that is yours but cannot be read. After any other exception the
    next plugin is asked.
    """
    raise NotImplementedError


@hookspec
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterable[str] | None:
    """Before the plugin's rows are loaded, on or off: hold them to your rules, and fill in derived columns.

    `tables` has every exported table by name. Change its rows in place. Values have their columns' types, and keys
    still hold the document's ids. Give a sentence for each thing that you cut or drop. An exception refuses the file.
    """
    raise NotImplementedError
