"""Timeline: cards as bars from their start date to their due date, with what blocks them."""

from otter_plugins.timeline import operations, view
from otter_plugins.timeline.model import plugin

__all__ = ["operations", "plugin", "view"]
