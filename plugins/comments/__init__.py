"""Comments: a discussion on each card."""

from otter_plugins.comments import operations, showing, versions
from otter_plugins.comments.model import plugin

__all__ = ["operations", "plugin", "showing", "versions"]
