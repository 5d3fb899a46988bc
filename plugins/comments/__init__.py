"""Comments."""

from otter_plugins.comments.model import plugin

__all__ = ["plugin"]
