"""Calendar: a board's cards by the day that they are due."""

from otter_plugins.calendar import operations, view
from otter_plugins.calendar.model import plugin

__all__ = ["operations", "plugin", "view"]
