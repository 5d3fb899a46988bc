"""Comments: a discussion on each card."""

from otter_plugins.comments import importing, operations, showing, versions
from otter_plugins.comments.model import plugin

__all__ = ["importing", "operations", "plugin", "showing", "versions"]
