"""Calendar: a board's cards by the day that they are due, in a month view and in other calendar apps."""

from otter_plugins.calendar import feed, feed_operations, operations, view
from otter_plugins.calendar.model import plugin

__all__ = ["feed", "feed_operations", "operations", "plugin", "view"]
