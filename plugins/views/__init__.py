"""Views: lanes by any field, the choice of what a layout shows, and views saved under a name."""

from otter_plugins.views import demo, importing, lanes, operations, options, renames
from otter_plugins.views.model import plugin

__all__ = ["demo", "importing", "lanes", "operations", "options", "plugin", "renames"]
