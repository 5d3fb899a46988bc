"""Comments: a discussion on each card."""

from otter_plugins.comments import demo, importing, merging, operations, recent, showing, versions
from otter_plugins.comments.model import plugin

__all__ = ["demo", "importing", "merging", "operations", "plugin", "recent", "showing", "versions"]
