"""Where import and export attach to the core."""

from flask import Blueprint

from otter_platform.builtin.import_export import export_operations, import_operations, imported_people, stand_in_cleanup
from otter_platform.builtin.import_export.pages import routes
from otter_platform.host.features import feature_hook

__all__ = ["export_operations", "import_operations", "imported_people", "stand_in_cleanup"]


@feature_hook
def pages() -> Blueprint:
    return routes
